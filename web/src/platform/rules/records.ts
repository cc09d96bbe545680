// Records, positions and moves as text that people bring and take away. Its module loads on demand.

import { type Pieces, POINTS, type Point, type Side } from "../geometry";
import { download, once } from "./download";
import address from "./records.wasm?url";
import type {
  Fault,
  Outcome,
  ParsedLine,
  ParsedParts,
  Recorded,
  WrittenParts,
  WrittenPosition,
} from "./records-glue";
import init, * as wasm from "./records-glue";
import type { Played } from "./rules";

export { readRecords } from "./records-glue";

interface Ended extends Played {
  /** Needed only for an end that the board does not decide, such as a resignation. */
  outcome?: Outcome | null;
}

/** Must finish before anything here but `writeRecord` is called. */
export const loadRecords = once(async () => {
  await init({ module_or_path: await download(address) });
});

/** The text of a `.pdn` file. Tags are such as `{ Date: "2026.12.25", Soldiers: "mita" }`. */
export async function writeRecord(game: Ended, tags: Record<string, string> = {}): Promise<string> {
  await loadRecords();
  const { winner, reason } = game.outcome ?? {};
  return wasm.writeRecord(game.start, game.moves, winner, reason, Object.entries(tags).flat());
}

/** A move, a note, or an end of a variation: its kind, and its value. */
export type Part = ParsedParts["parts"][number];

export interface ReadRecord {
  text: string;
  game: Recorded;
  parts: Part[];
}

/** Reads text that holds one game. */
export function readRecord(text: string): ReadRecord | Fault {
  const { game, parts, fault } = wasm.readParts(text);
  return game ? { text, game, parts } : (fault as Fault);
}

/** A record with its tags and start, and these parts in place of its own. */
export function writeParts(record: string, parts: readonly Part[]): WrittenParts {
  return wasm.writeParts(record, parts.flat());
}

export function readLine(position: string, moves = ""): ParsedLine {
  return wasm.readLine(position, moves);
}

export function writePosition(pieces: Pieces, turn: Side): WrittenPosition {
  const pointsOf = (side: Side): Point[] => POINTS.filter((point) => pieces[point] === side);
  return wasm.writePosition(pointsOf("soldiers"), pointsOf("t3rminators"), turn);
}
