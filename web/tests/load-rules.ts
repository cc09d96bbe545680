// Gives tests the same WebAssembly rules that the page runs.

import { readFileSync } from "node:fs";
import { loadRules } from "../src/platform/rules/rules";

await loadRules(readFileSync(new URL("../src/platform/rules/rules.wasm", import.meta.url)));
