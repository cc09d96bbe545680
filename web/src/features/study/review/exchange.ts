// The captures that must follow a move, with each side choosing those that leave it the most pieces.

import type { Point } from "../../../platform/geometry";
import { finalPosition, inspect, jumpsOf } from "../../../platform/rules/rules";

/** The most paths looked at for one exchange. A set-up position can have 100,000 chains. */
const MOST_PATHS = 2000;
/** The score of a won game, which is worth more than any number of pieces. */
const WIN = 100;

interface ScoredLine {
  moves: string[];
  /** The pieces gained by the side to move. */
  score: number;
}

/** The best captures from a position until none is open, or null if there are too many to try. */
export function exchangeFrom(start: string): string[] | null {
  let paths = 0;

  function capturesOf(position: string, path: readonly Point[]): string[] {
    if (++paths > MOST_PATHS) return [];
    const { next, move } = inspect(position, path);
    return move ? [move] : next.flatMap((point) => capturesOf(position, [...path, point]));
  }

  function search(position: string): ScoredLine {
    const { mustCapture, next } = inspect(position);
    if (!mustCapture) return { moves: [], score: next.length > 0 ? 0 : -WIN };
    let best: ScoredLine = { moves: [], score: -Infinity };
    for (const move of capturesOf(position, [])) {
      const reply = search(finalPosition({ start: position, moves: [move] }));
      const score = jumpsOf(move) - reply.score;
      if (score > best.score) best = { moves: [move, ...reply.moves], score };
    }
    return best;
  }

  const { moves } = search(start);
  return paths > MOST_PATHS ? null : moves;
}
