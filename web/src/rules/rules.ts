// The rules, asked of the Rust crate through WebAssembly. `crates/wasm` is the other end.

import type { Pieces, Point, Side } from "../board/geometry";
import { ask, linesOf } from "./exchange";

export interface Replayed {
  /** The start, and the position after each move. */
  positions: string[];
  outcome: { winner: Side | null; reason: string } | null;
}

/** A position, part of the way through a move. */
export interface Inspected {
  pieces: Pieces;
  turn: Side;
  turnsToDraw: number;
  mustCapture: boolean;
  /** The points that may come next. Before a piece is picked, those are the pieces that can move. */
  next: Point[];
  /** The move, once the path is a whole one. */
  move: string | null;
}

/** A game on the board alone: no players, and no clocks. */
export interface Played {
  /** A position, or `START`. */
  start: string;
  moves: readonly string[];
}

/** Stands for the position that a game starts from. */
export const START = "";

let rules: WebAssembly.Instance;

/** Must finish before anything else here is called. */
export async function loadRules(module: BufferSource): Promise<void> {
  rules = (await WebAssembly.instantiate(module)).instance;
}

/** Throws if a move is not legal. */
export function replay(moves: readonly string[], start: string = START): Replayed {
  return ask(rules, { name: "replay", body: linesOf({ start, moves }) });
}

/** Throws if no legal move begins with `path`. */
export function inspect(position: string, path: readonly Point[] = []): Inspected {
  return ask(rules, { name: "inspect", body: `${position}\n${path.join(" ")}` });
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
