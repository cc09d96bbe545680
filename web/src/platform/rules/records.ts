// Records, positions and moves as text that people bring and take away. Its module loads on demand.

import { type Pieces, POINTS, type Point, type Side } from "../geometry";
import { type Caller, callerOf } from "./call";
import type { Outcome, ParsedLine, RecordFile, RecordsCalls, WrittenPosition } from "./calls";
import { download, once } from "./download";
import address from "./records.wasm?url";
import type { Played } from "./rules";

interface Ended extends Played {
  /** Needed only for an end that the board does not decide, such as a resignation. */
  outcome?: Outcome | null;
}

let call: Caller<RecordsCalls>;

/** Must finish before anything here but `writeRecord` is called. */
export const loadRecords = once(async () => {
  call = callerOf<RecordsCalls>((await WebAssembly.instantiate(await download(address))).instance);
});

/** The text of a `.pdn` file. Tags are such as `{ Date: "2026.12.25", Soldiers: "mita" }`. */
export async function writeRecord(game: Ended, tags: Record<string, string> = {}): Promise<string> {
  await loadRecords();
  const { winner = null, reason = null } = game.outcome ?? {};
  return call("write_record", game.start, game.moves, winner, reason, Object.entries(tags).flat());
}

export function readRecords(file: Uint8Array): RecordFile {
  return call("read_records", file);
}

export function readLine(position: string, moves = ""): ParsedLine {
  return call("read_line", position, moves);
}

export function writePosition(pieces: Pieces, turn: Side): WrittenPosition {
  const pointsOf = (side: Side): Point[] => POINTS.filter((point) => pieces[point] === side);
  return call("write_position", pointsOf("soldiers"), pointsOf("t3rminators"), turn);
}
