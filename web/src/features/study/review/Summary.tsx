// What a review says of the whole game.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { SIDES, type Side } from "../../../platform/geometry";
import { LeftBook } from "../book/LeftBook";
import { SideName } from "../PlayerNames";
import type { Studied } from "../public/studied";
import type { Mark, Review } from "./review";

interface SummaryProps {
  review: Review;
  game: Studied;
  /** The address of a puzzle that was made from the game. */
  practice: string | undefined;
}

export function Summary({ review, game, practice }: SummaryProps): VNode {
  return (
    <div class="review-summary">
      <dl class="remark">
        {SIDES.map((side) => (
          <div key={side}>
            <dt>
              <SideName side={side} players={game.players} />
            </dt>
            <dd>{tallyOf(review, side)}</dd>
          </div>
        ))}
      </dl>
      <LeftBook start={game.start} moves={game.moves} onShow={review.show} />
      {practice && <a href={practice}>{studyText().review.practise}</a>}
    </div>
  );
}

function tallyOf({ marks, done }: Review, side: Side): string {
  const words = studyText().review;
  const count = (mark: Mark): number =>
    marks.value.filter((marked) => marked.side === side && marked.mark === mark).length;
  const [mistakes, slips, good] = [count("mistake"), count("slip"), count("good")];
  const flaws =
    done.value && mistakes + slips === 0 ? words.flawless : words.tally({ mistakes, slips });
  return good > 0 ? `${flaws}, ${words.goodMoves({ count: good })}` : flaws;
}
