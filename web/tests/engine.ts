// The browser's engine with all its tables, for unit tests that ask what best play gives.

import { readFileSync } from "node:fs";
import { Engine, initSync } from "../src/platform/engine/engine-glue";
import { tablesFor } from "../src/platform/engine/tables";

/** Play from here can lead to every table. */
const NEAR_EVERY_TABLE = ["TTT/3/5/5/5/5/5/3/SSS s 0", "TT1/3/5/5/5/5/5/S2/SSS s 0"];

const read = (name) =>
  readFileSync(new URL(name, new URL("../src/platform/engine/", import.meta.url)));
initSync({ module: read("engine-simd.wasm") });
const instance = new Engine();

/** Calls one of the engine's functions by name, as a page does. */
export const engine = (name, ...args) => instance[name](...args);

for (const { mover, other, name } of new Set(NEAR_EVERY_TABLE.flatMap(tablesFor))) {
  engine("addTable", mover, other, read(name));
}
