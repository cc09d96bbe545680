// The captures that a move leads to, to show a learner what was wrong with it.

import type { Point } from "../../board/geometry";
import { historyOf, positionAt } from "../../game/frames";
import { inspect } from "../../rules/rules";

/** Each side's longest capture in turn, until one has none. */
export function exchange(position: string): string[] {
  if (!inspect(position).mustCapture) return [];
  const longest = legalMoves(position).reduce((best, move) =>
    move.length > best.length ? move : best,
  );
  return [longest, ...exchange(positionAt(historyOf([longest], position), 1))];
}

/** Every legal move that begins with `path`. A lesson's position has few enough to list. */
export function legalMoves(position: string, path: readonly Point[] = []): string[] {
  const { next, move } = inspect(position, path);
  return move ? [move] : next.flatMap((point) => legalMoves(position, [...path, point]));
}
