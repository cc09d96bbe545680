// The rules, asked of the Rust crate through WebAssembly. `crates/wasm` is the other end.

import type { Point, Side } from "../geometry";
import type { Deadline, Inspected, Outcome, Replayed } from "./rules-glue";
import init, * as wasm from "./rules-glue";

export { gameTime, moveLimit } from "./rules-glue";
export type { Inspected, Replayed };

/** A game on the board alone: no players, and no clocks. */
export interface Played {
  /** A position, or `START`. */
  start: string;
  moves: readonly string[];
}

/** Stands for the position that a game starts from. */
export const START = "";

/** Must finish before anything else here is called. */
export async function loadRules(module: BufferSource): Promise<void> {
  await init({ module_or_path: module });
}

/** Throws if a move is not legal. */
export function replay(moves: readonly string[], start: string = START): Replayed {
  return wasm.replay(start, moves);
}

/** Throws if no legal move begins with `path`. */
export function inspect(position: string, path: readonly Point[] = []): Inspected {
  return wasm.inspect(position, path);
}

/** Every legal move that begins with `path`. Some positions have far too many to list. */
export function legalMoves(position: string, path: readonly Point[] = []): string[] {
  const { next, move } = inspect(position, path);
  return move ? [move] : next.flatMap((point) => legalMoves(position, [...path, point]));
}

/** The position after a game's last move. */
export function finalPosition({ start, moves }: Played): string {
  return replay(moves, start).positions[moves.length] as string;
}

/** The outcome if `side` gives up. The first `given` moves came with a set-up, and are nobody's. */
export function resignation({ start, moves }: Played, given: number, side: Side): Outcome {
  const setUp = finalPosition({ start, moves: moves.slice(0, given) });
  return wasm.resignation(setUp, moves.slice(given), side);
}

/** The deadline of a turn that `side` began with `gameMs` on its clock. */
export function deadline(side: Side, gameMs: number, played: number): Deadline {
  return wasm.deadline(side, Math.round(gameMs), played);
}

export function losesByRepetition(
  moves: readonly string[],
  move: string,
  start: string = START,
): boolean {
  return replay([...moves, move], start).outcome?.reason === "repetition";
}

/** The starting point of a move and every point that it lands on. */
export function pathOf(move: string): Point[] {
  return move.split(/[-x]/) as Point[];
}

export function opponentOf(side: Side): Side {
  return side === "soldiers" ? "t3rminators" : "soldiers";
}

/** The number of pieces that a move takes. */
export function jumpsOf(move: string): number {
  return move.split("x").length - 1;
}
