// Records, positions and moves as text that people bring and take away. Its module loads on demand.

import { type Pieces, POINTS, SIDES, type Side } from "../board/geometry";
import { download, once } from "./download";
import { ask, linesOf } from "./exchange";
import address from "./records.wasm?url";
import type { Played } from "./rules";

/** What is wrong with some text. The catalogue's `faults` words each code from its facts. */
export interface Fault {
  code: string;
  facts: unknown[];
}

export interface Recorded extends Played {
  /** Its place in the file, from 1. */
  number: number;
  soldiers: string | null;
  t3rminators: string | null;
  date: string | null;
  result: "1-0" | "0-1" | "1/2-1/2" | "*";
}

/** The games that have moves, up to the first fault. */
export interface RecordFile {
  games: Recorded[];
  fault: (Fault & { line: number }) | null;
}

/** A game up to its first fault. Turn 0 is the position, and turn 1 the first move. */
export interface Line extends Played {
  fault: (Fault & { turn: number }) | null;
}

export interface Ended extends Played {
  /** Needed only for an end that the board does not decide, such as a resignation. */
  outcome?: { winner?: Side | null; reason: string } | null;
}

let records: WebAssembly.Instance;

/** Must finish before anything here but `writeRecord` is called. */
export const loadRecords = once(async () => {
  records = (await WebAssembly.instantiate(await download(address))).instance;
});

/** The text of a `.pdn` file. Tags are such as `{ Date: "2026.12.25", Soldiers: "mita" }`. */
export async function writeRecord(game: Ended, tags: Record<string, string> = {}): Promise<string> {
  await loadRecords();
  const lines = [linesOf(game), game.outcome?.winner ?? "", game.outcome?.reason ?? ""];
  for (const [name, value] of Object.entries(tags)) lines.push(`${name} ${oneLine(value)}`);
  return ask(records, { name: "write_record", body: lines.join("\n") });
}

export function readRecords(file: Uint8Array): RecordFile {
  return ask(records, { name: "read_records", body: file });
}

export function readLine(position: string, moves = ""): Line {
  return ask(records, { name: "read_line", body: `${oneLine(position).trim()}\n${moves}` });
}

export function writePosition(
  pieces: Pieces,
  turn: Side,
): { position: string; fault: null } | { fault: Fault } {
  const points = SIDES.map((side) => POINTS.filter((point) => pieces[point] === side).join(" "));
  return ask(records, { name: "write_position", body: [...points, turn].join("\n") });
}

function oneLine(text: string): string {
  return text.replace(/[\n\r\u0085\u2028\u2029]/g, " ");
}
