// What the review says of the position shown, and the ways on from it.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Announcer, wordMove } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { tablesFor } from "../../../platform/engine/tables";
import { SIDES, type Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { inspect, replay } from "../../../platform/rules/rules";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { SideName } from "../PlayerNames";
import { lineOf } from "../public/address";
import { type WordedResult, wordResult } from "../public/result";
import type { Players, Studied } from "../public/studied";
import { EngineFailure } from "../StudyFrame";
import { wordEnding, wordEvaluation } from "../wording";
import { wordCause } from "./cause-wording";
import { FlawMark } from "./FlawMark";
import { PracticeLink } from "./PracticeLink";
import type { Flaw, Review } from "./review";

interface CommentProps {
  review: Review;
  game: Studied;
  /** The side that the reader played, if that is known. */
  player: Side | null;
  /** The same, unless the reader only looks on from that side. */
  own: Side | null;
  bottom: Side;
}

interface Remark {
  heading: string;
  flaw?: Flaw;
  better?: string;
  details: string[];
  warns?: boolean;
}

export function Comment(props: CommentProps): VNode {
  const { review, game } = props;
  const result = useMemo(() => wordResult(game), [t()]);
  if (review.job.failed.value) {
    return (
      <div class="review-comment">
        <EngineFailure onRetry={review.job.retry} />
      </div>
    );
  }

  const words = studyText().review;
  const [history, turn] = [review.history.value, review.playback.turn.value];
  const { heading, flaw, better, details, warns } = remarkOn(review, result, props.own);
  const summary = review.summaryShown.value;
  const lastMove = history.moves[turn - 1];
  const spoken = summary
    ? [review.done.value ? words.done : ""]
    : [lastMove && wordMove(positionAt(history, turn - 1), lastMove), heading, ...details, better];
  const flawless = review.flaws.value.length === 0;

  return (
    <div class="review-comment">
      {summary ? (
        <Summary review={review} players={game.players} />
      ) : (
        <div class="remark">
          <p>
            <span aria-hidden="true">{flaw && <FlawMark flaw={flaw} />}</span>
            <strong>{heading}</strong> {better && <strong class="better">{better}</strong>}
          </p>
          <p class={warns ? "disputed" : "muted"}>{withWholeSteps(details.join(" "))}</p>
        </div>
      )}
      <PracticeLink review={review} game={game} own={props.own} />
      <div class="review-actions">
        <IconButton
          icon="undo"
          label={words.previousMistake}
          disabled={flawless}
          onClick={review.showPreviousFlaw}
        />
        {summary ? (
          <p class={result?.disputed ? "disputed" : ""}>
            {result?.disputed ? result.reason : result?.winner}
          </p>
        ) : (
          <TryAgain {...props} />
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

/** The text, with no line broken at the hyphen of a step. */
function withWholeSteps(text: string): (VNode | string)[] {
  return text.split(/([a-e]\d-[a-e]\d)/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} class="notation">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** The reader keeps their own side. One that is not the side at the bottom is named. */
function TryAgain({ review, game, player, bottom }: CommentProps): VNode {
  const turn = review.playback.turn.value;
  if (turn === game.moves.length && replay(game.moves, game.start).outcome) return <p />;
  const side = player ?? inspect(positionAt(review.history.value, turn)).turn;
  return (
    <a
      class={`button small ${review.flawShown.value?.side === side ? "primary" : ""}`}
      href={addresses.newLocal({ opponent: "zen-master", side, ...lineOf(game, turn) })}
    >
      {side === bottom ? studyText().review.tryAgain : studyText().review.tryAs[side]}
    </a>
  );
}

function Summary({ review, players }: { review: Review; players: Players }): VNode {
  return (
    <dl class="remark">
      {SIDES.map((side) => {
        const own = review.flaws.value.filter((flawed) => flawed.side === side);
        const slips = own.filter(({ flaw }) => flaw === "slip").length;
        return (
          <div key={side}>
            <dt>
              <SideName side={side} players={players} />
            </dt>
            <dd>{studyText().review.tally({ mistakes: own.length - slips, slips })}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function remarkOn(review: Review, result: WordedResult | null, own: Side | null): Remark {
  const words = studyText().review;
  const [history, turn] = [review.history.value, review.playback.turn.value];
  const [found, after] = review.findings.value.slice(turn);
  const lacking = review.lackedTables.value && tablesFor(positionAt(history, turn)).length > 0;
  const ending = found?.ending ? [wordEnding(found.ending)] : lacking ? [words.noTables] : [];
  if (turn === history.moves.length && result) {
    return { heading: result.winner, details: [result.reason], warns: result.disputed };
  }
  if (!found) return { heading: words.waiting, details: [] };

  const flawed = review.flawShown.value;
  if (!flawed || !found.mistake || !found.best) {
    return { heading: wordEvaluation(found.evaluation), details: ending };
  }
  const punishment = after?.best?.includes("x") ? [words.allows({ capture: after.best })] : [];
  const cost = words.costs[found.mistake][flawed.side];
  const cause = review.causeShown.value;
  const reasons = cause ? [wordCause(cause, flawed.side, own), cost] : [cost, ...punishment];
  return {
    flaw: flawed.flaw,
    heading: `${words[flawed.flaw]}: ${history.moves[turn]}`,
    better: words.better({ move: found.best }),
    details: [...reasons, ...ending],
  };
}
