// The types that the WebAssembly modules answer with. The glue of each is made from `crates/wasm`.

export type { Analysis, BestLine, Ending, Evaluation, Reviewed } from "../engine/engine-glue";
export type { Fault, ParsedLine, Recorded, RecordFile, StatedResult } from "./records-glue";
export type { Outcome, Reason } from "./rules-glue";
