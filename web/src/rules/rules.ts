// The rules, asked of the Rust crate through WebAssembly. `crates/wasm` is the other end.

import type { Pieces, Point, Side } from "../board/geometry";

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

interface Exports {
  memory: WebAssembly.Memory;
  buffer(length: number): number;
  replay(): number;
  inspect(): number;
}

/** Stands for the position that a game starts from. */
export const START = "";

let wasm: Exports;

/** Must finish before anything else here is called. */
export async function loadRules(module: BufferSource): Promise<void> {
  const { instance } = await WebAssembly.instantiate(module);
  wasm = instance.exports as unknown as Exports;
}

/** Throws if a move is not legal. */
export function replay(moves: readonly string[], start: string = START): Replayed {
  return JSON.parse(ask(wasm.replay, start, moves));
}

/** Throws if no legal move begins with `path`. */
export function inspect(position: string, path: readonly Point[] = []): Inspected {
  return JSON.parse(ask(wasm.inspect, position, path));
}

export function losesByRepetition(moves: readonly string[], move: string): boolean {
  return replay([...moves, move]).outcome?.reason === "repetition";
}

/** The starting point of a move and every point that it lands on. */
export function pathOf(move: string): Point[] {
  return move.split(/[-x]/) as Point[];
}

export function opponentOf(side: Side): Side {
  return side === "soldiers" ? "t3rminators" : "soldiers";
}

function ask(question: () => number, position: string, words: readonly string[]): string {
  const bytes = new TextEncoder().encode(`${position}\n${words.join(" ")}`);
  buffer(bytes.length).set(bytes);
  const length = question();
  const answer = new TextDecoder().decode(buffer(Math.abs(length)));
  if (length < 0) throw new Error(answer);
  return answer;
}

function buffer(length: number): Uint8Array {
  // Sizing may grow the memory, which replaces `memory.buffer`, so it comes first.
  const address = wasm.buffer(length);
  return new Uint8Array(wasm.memory.buffer, address, length);
}
