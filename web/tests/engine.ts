// The browser's engine with all its tables, for unit tests that ask what best play gives.

import { readFileSync } from "node:fs";
import { tablesFor } from "../src/platform/engine/tables";
import { callerOf } from "../src/platform/rules/call";

/** Play from here can lead to every table. */
const NEAR_EVERY_TABLE = ["TTT/3/5/5/5/5/5/3/SSS s 0", "TT1/3/5/5/5/5/5/S2/SSS s 0"];

const read = (name) =>
  readFileSync(new URL(name, new URL("../src/platform/engine/", import.meta.url)));
const { instance } = await WebAssembly.instantiate(read("engine-simd.wasm"), {
  clock: { now: () => performance.now() },
});

export const engine = callerOf(instance);

for (const { mover, other, name } of new Set(NEAR_EVERY_TABLE.flatMap(tablesFor))) {
  engine("add_table", mover, other, read(name));
}
