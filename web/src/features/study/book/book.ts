// The opening book that `lab book` wrote. It holds one of each position and its mirror image.

import file from "../../../../../crates/engine/data/openings.tsv?raw";
import { replay, START } from "../../../platform/rules/rules";
import { mirrorMove, TRAPS, type Trap } from "../public/traps";

export type Verdict = "holds" | "risky" | "loses";

export interface BookMove {
  move: string;
  verdict: Verdict;
  /** How many times the lab's models of fallible players chose it. */
  played: number;
}

/** Each first move by its name. Its mirror image has the same one. */
const FIRST_MOVES = {
  "c4-c5": "highRoad",
  "b4-c5": "shortCut",
  "b4-a5": "riverbank",
  "b4-b5": "hastyStep",
  "a4-a5": "slipperyEdge",
} as const;
export type Opening = (typeof FIRST_MOVES)[keyof typeof FIRST_MOVES];

/** The count of quiet turns makes no difference so early in a game. */
function keyOf(position: string): string {
  return position.split(" ", 2).join(" ");
}

function mirrorKey(key: string): string {
  return key.replace(/[ST\d]+/g, (rank) => [...rank].reverse().join(""));
}

/** Finds what is kept for a position or its image, with what turns its moves the right way round. */
function find<Value>(
  table: ReadonlyMap<string, Value>,
  position: string,
): { value: Value; turned(move: string): string } | undefined {
  const [direct, image] = [table.get(keyOf(position)), table.get(mirrorKey(keyOf(position)))];
  if (direct) return { value: direct, turned: (move) => move };
  return image && { value: image, turned: mirrorMove };
}

const ROWS = new Map(
  file
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("\t"))
    .map(([position = "", ...entries]) => [keyOf(position), entries]),
);

/** Every legal move, best first, or none outside the book. */
export function bookMoves(position: string): BookMove[] {
  const row = find(ROWS, position);
  return (row?.value ?? []).map((entry) => {
    const [move = "", verdict, , played] = entry.split(":");
    return { move: row?.turned(move) ?? move, verdict: verdict as Verdict, played: Number(played) };
  });
}

export function openingOf(position: string, move: string): Opening | undefined {
  const names: Partial<Record<string, Opening>> = FIRST_MOVES;
  const isFirst = keyOf(position) === keyOf(replay([], START).positions[0] as string);
  return isFirst ? (names[move] ?? names[mirrorMove(move)]) : undefined;
}

export interface Sprung {
  trap: Trap;
  /** The next move of the punishment, until the piece has been won. */
  next: string | undefined;
}

/** The trap that is being sprung in a position, from its mistake to its last capture. */
export function trapAt(position: string): Sprung | undefined {
  for (const trap of TRAPS) {
    const before = [...trap.approach, trap.mistake];
    const positions = replay([...before, ...trap.punishment]).positions.slice(before.length);
    const steps = positions.map((own, at) => [keyOf(own), { next: trap.punishment[at] }] as const);
    const found = find(new Map(steps), position);
    if (found) return { trap, next: found.value.next && found.turned(found.value.next) };
  }
  return undefined;
}

export interface Departure {
  opening: Opening | undefined;
  /** How many moves were played before the game left the book. */
  turn: number;
  /** The move that left it by losing a piece. Otherwise the book ran out, or the game did. */
  loss?: { move: string; position: string; trap: Trap | undefined };
}

/** Where a game left the book, if it began there. */
export function departureOf(start: string, moves: readonly string[]): Departure | undefined {
  const { positions } = replay(moves, start);
  const at = (turn: number): string => positions[turn] as string;
  if (!moves[0] || bookMoves(at(0)).length === 0) return undefined;
  const opening = openingOf(at(0), moves[0]);
  for (const [turn, move] of moves.entries()) {
    const entry = bookMoves(at(turn)).find((known) => known.move === move);
    if (!entry) return { opening, turn };
    if (entry.verdict !== "loses") continue;
    return { opening, turn, loss: { move, position: at(turn), trap: trapAt(at(turn + 1))?.trap } };
  }
  return { opening, turn: moves.length };
}
