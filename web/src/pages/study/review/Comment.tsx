// What the review says of the position shown, and the ways on from it.

import type { VNode } from "preact";
import type { Outcome } from "../../../api/types";
import { SIDES } from "../../../board/geometry";
import { tablesFor } from "../../../engine/tables";
import { Announcer, wordMove } from "../../../game/Announcer";
import { wordOutcome } from "../../../game/commentary";
import { positionAt } from "../../../game/frames";
import { t } from "../../../i18n/catalogue";
import { inspect, type Played, replay } from "../../../rules/rules";
import { addresses } from "../../../shell/addresses";
import { Icon, IconButton } from "../../../widgets/Icon";
import { lineOf } from "../address";
import { EngineFailure } from "../Frame";
import { type Names, Player } from "../Players";
import { wordEnding, wordEvaluation } from "../wording";
import { FlawMark } from "./FlawMark";
import type { Flaw, Review } from "./review";

interface CommentProps {
  review: Review;
  game: Played;
  names: Names;
  outcome: Outcome | null;
}

interface Remark {
  heading: string;
  flaw?: Flaw;
  better?: string;
  details: string[];
}

export function Comment({ review, game, names, outcome }: CommentProps): VNode {
  if (review.job.failed.value) {
    return (
      <div class="review-comment">
        <EngineFailure onRetry={review.job.retry} />
      </div>
    );
  }

  const words = t().review;
  const [history, turn] = [review.history.value, review.playback.turn.value];
  const { heading, flaw, better, details } = remarkOn(review, outcome);
  const summary = turn === 0 && !flaw;
  const lastMove = history.moves[turn - 1];
  const spoken = summary
    ? [review.done.value ? words.done : ""]
    : [lastMove && wordMove(positionAt(history, turn - 1), lastMove), heading, ...details, better];
  const flawless = review.flaws.value.length === 0;
  const over = turn === history.moves.length && replay(game.moves, game.start).outcome !== null;
  const side = inspect(positionAt(history, turn)).turn;

  return (
    <div class="review-comment">
      {summary ? (
        <Summary review={review} names={names} />
      ) : (
        <div class="remark">
          <p>
            <span aria-hidden="true">{flaw && <FlawMark flaw={flaw} />}</span>
            <strong>{heading}</strong> {better && <strong class="better">{better}</strong>}
          </p>
          <p class="muted">{details.join(" ")}</p>
        </div>
      )}
      <div class="ways">
        <IconButton
          icon="undo"
          label={words.previousMistake}
          disabled={flawless}
          onClick={review.showPreviousFlaw}
        />
        {!summary && !over && (
          <a
            class={`button small ${flaw ? "primary" : ""}`}
            href={addresses.newLocal({ opponent: "zen-master", side, ...lineOf(game, turn) })}
          >
            {words.tryAgain}
          </a>
        )}
        <button
          type="button"
          class={`button small ${summary && !flawless ? "primary" : ""}`}
          disabled={flawless}
          onClick={review.showNextFlaw}
        >
          {words.nextMistake}
          <Icon name="next" />
        </button>
      </div>
      <Announcer text={spoken.filter(Boolean).join(" ")} />
    </div>
  );
}

function Summary({ review, names }: { review: Review; names: Names }): VNode {
  return (
    <dl class="remark">
      {SIDES.map((side) => {
        const own = review.flaws.value.filter((flawed) => flawed.side === side);
        const slips = own.filter(({ flaw }) => flaw === "slip").length;
        return (
          <div key={side}>
            <dt>
              <Player side={side} names={names} />
            </dt>
            <dd>{t().review.tally(own.length - slips, slips)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function remarkOn(review: Review, outcome: Outcome | null): Remark {
  const words = t().review;
  const [history, turn] = [review.history.value, review.playback.turn.value];
  const [found, after] = review.findings.value.slice(turn);
  const lacking = review.lackedTables.value && tablesFor(positionAt(history, turn)).length > 0;
  const ending = found?.ending ? [wordEnding(found.ending)] : lacking ? [words.noTables] : [];
  if (turn === history.moves.length && outcome) {
    const { winner, reason } = wordOutcome(outcome);
    return { heading: winner, details: [reason] };
  }
  if (!found) return { heading: words.waiting, details: [] };

  const flawed = review.flaws.value.find((one) => one.turn === turn);
  if (!flawed || !found.mistake || !found.best) {
    return { heading: wordEvaluation(found.evaluation), details: ending };
  }
  const punishment = after?.best?.includes("x") ? [words.allows(after.best)] : [];
  return {
    flaw: flawed.flaw,
    heading: `${words[flawed.flaw]}: ${history.moves[turn]}`,
    better: words.better(found.best),
    details: [words.costs[found.mistake](flawed.side), ...punishment, ...ending],
  };
}
