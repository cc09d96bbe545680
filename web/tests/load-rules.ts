// Gives tests the same WebAssembly rules that the page runs.

import { readFileSync } from "node:fs";
import { loadRules } from "../src/rules/rules";

await loadRules(readFileSync(new URL("../src/rules/rules.wasm", import.meta.url)));
