// Keeps the reader's mistakes as puzzles once a review is done.

import { useEffect, useMemo } from "preact/hooks";
import { idOf, MOST_MISTAKES } from "../../../domain/player/progress/mistakes";
import { choicesAt } from "../../../platform/engine/review";
import type { Side } from "../../../platform/geometry";
import type { Played } from "../../../platform/rules/rules";
import { addressOfMistake, keepMistake, mistakeWith } from "../../puzzles/public/mistakes";
import type { Review } from "./review";
import { puzzleOf, type TurningPoint, turningPointsOf } from "./turning-points";

/** Gives the address of the game's puzzle that is to be tried first, once it has one. */
export function usePractice(review: Review, game: Played, own: Side | null): string | undefined {
  const done = review.done.value;
  const points = useMemo(
    () => (done && own ? turningPointsOf(game, review.findings.value, own) : []),
    [done, own],
  );
  useEffect(() => {
    // If the engine fails, the next visit to the review tries again.
    keepForPractice(points).catch(() => undefined);
  }, [points]);

  const kept = points.flatMap((point) => mistakeWith(idOf(point)) ?? []);
  const first = kept.find(({ solved }) => !solved) ?? kept[0];
  return first && addressOfMistake(first);
}

/**
 * Keeps the turning points that are new. It goes on after the review is left, one search at a time,
 * so that other work for the engine waits for one search at most.
 */
async function keepForPractice(points: readonly TurningPoint[]): Promise<void> {
  const never = new AbortController().signal;
  for (const point of points.slice(-MOST_MISTAKES)) {
    if (mistakeWith(idOf(point))) continue;
    const choices = await choicesAt({ start: point.start, moves: point.prelude }, never);
    const puzzle = puzzleOf(point, choices);
    if (puzzle) keepMistake(puzzle);
  }
}
