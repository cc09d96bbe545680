// The binary under test: the debug build, unless a benchmark names another.

import { resolve } from "node:path";

const target = resolve(import.meta.dirname, "../../..", process.env.CARGO_TARGET_DIR ?? "target");

export const BINARY = process.env.GUTI_BINARY ?? resolve(target, "debug/sholo-guti");
