// A game's moves and positions, and its frames: one for each step, and one for each jump of a chain.

import { type Pieces, POINTS, type Point } from "../../platform/geometry";
import { inspect, opponentOf, pathOf, replay, START } from "../../platform/rules/rules";

export interface History {
  moves: readonly string[];
  /** The start, and the position after each move. */
  positions: readonly string[];
}

/** A moment of a game: after `turn` whole moves, and `jumps` jumps of the next. */
export interface Cursor {
  turn: number;
  jumps: number;
}

export interface Frame {
  pieces: Pieces;
  /** The path of the move being made, or else of the last one. */
  trail: readonly Point[];
  /** Where that move has taken pieces. */
  taken: readonly Point[];
}

/** Long enough for the eye to follow one jump before the next begins. */
export const JUMP_MS = 380;

export function historyOf(moves: readonly string[], start: string = START): History {
  return { moves, positions: replay(moves, start).positions };
}

export function positionAt(history: History, turn: number): string {
  return history.positions[turn] ?? history.positions.at(-1) ?? START;
}

export function frameAt(history: History, { turn, jumps }: Cursor): Frame {
  const shown = jumps > 0 ? turn : turn - 1;
  const move = history.moves[shown];
  if (move === undefined) return frameAlong(positionAt(history, turn), []);
  const path = pathOf(move);
  return frameAlong(positionAt(history, shown), jumps > 0 ? path.slice(0, jumps + 1) : path);
}

/** The frame once a piece has gone along `path`, which may be part of a move. */
export function frameAlong(position: string, path: readonly Point[]): Frame {
  const before = inspect(position);
  const { pieces } = inspect(position, path);
  const enemy = opponentOf(before.turn);
  const taken = POINTS.filter((point) => before.pieces[point] === enemy && pieces[point] !== enemy);
  return { pieces, trail: path, taken };
}

export function nextCursor(history: History, { turn, jumps }: Cursor): Cursor {
  const landings = pathOf(history.moves[turn] ?? "").length - 1;
  return jumps + 1 < landings ? { turn, jumps: jumps + 1 } : { turn: turn + 1, jumps: 0 };
}
