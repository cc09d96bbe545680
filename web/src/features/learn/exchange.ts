// The captures that a move leads to, to show a learner what was wrong with it.

import { historyOf, positionAt } from "../../domain/game/frames";
import { inspect, legalMoves } from "../../platform/rules/rules";

/** Each side's longest capture in turn, until one has none. */
export function exchange(position: string): string[] {
  if (!inspect(position).mustCapture) return [];
  const longest = legalMoves(position).reduce((best, move) =>
    move.length > best.length ? move : best,
  );
  return [longest, ...exchange(positionAt(historyOf([longest], position), 1))];
}
