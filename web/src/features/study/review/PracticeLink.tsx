// Keeps the reader's mistakes as puzzles once a review is done, and leads to them.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { idOf } from "../../../domain/player/progress/mistakes";
import type { Side } from "../../../platform/geometry";
import type { Played } from "../../../platform/rules/rules";
import { addressOfMistake, mistakeWith } from "../../puzzles/public/mistakes";
import { keepForPractice } from "./practice";
import type { Review } from "./review";
import { turningPointsOf } from "./turning-points";

interface PracticeLinkProps {
  review: Review;
  game: Played;
  own: Side | null;
}

export function PracticeLink({ review, game, own }: PracticeLinkProps): VNode | null {
  const done = review.done.value;
  const points = useMemo(
    () => (done && own ? turningPointsOf(game, review.findings.value, own) : []),
    [done, own],
  );
  useEffect(() => {
    // If the engine fails, the next review of the game tries again.
    keepForPractice(points).catch(() => undefined);
  }, [points]);

  if (!review.summaryShown.value) return null;
  const kept = points.flatMap((point) => mistakeWith(idOf(point)) ?? []);
  const first = kept.find(({ solved }) => !solved) ?? kept[0];
  return first ? (
    <a class="practice-link" href={addressOfMistake(first)}>
      {studyText().review.practise}
    </a>
  ) : null;
}
