// What the review says of the position shown, and the ways on from it.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Announcer, wordMove } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { tablesFor } from "../../../platform/engine/tables";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { inspect, replay } from "../../../platform/rules/rules";
import { Icon, IconButton } from "../../../ui/widgets/Icon";
import { lineOf } from "../public/address";
import { type WordedResult, wordResult } from "../public/result";
import type { Studied } from "../public/studied";
import { EngineFailure } from "../StudyFrame";
import { wordEnding, wordEvaluation } from "../wording";
import { MarkSign } from "./MarkSign";
import { withWholeSteps } from "./notation";
import { wordReason } from "./reason-wording";
import type { Mark, Review } from "./review";
import { Summary } from "./Summary";

export interface CommentProps {
  review: Review;
  game: Studied;
  /** The side that the reader played, if that is known. */
  player: Side | null;
  /** The same, unless the reader only looks on from that side. */
  own: Side | null;
  bottom: Side;
  /** The address of a puzzle that was made from the game. */
  practice: string | undefined;
}

interface Remark {
  heading: string;
  mark?: Mark;
  better?: string;
  details: string[];
  line?: readonly string[] | undefined;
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
  const { heading, mark, better, details, line, warns } = remarkOn(review, result, props.own);
  const summary = review.summaryShown.value;
  const lastMove = history.moves[turn - 1];
  const spoken = summary
    ? [review.done.value ? words.done : ""]
    : [lastMove && wordMove(positionAt(history, turn - 1), lastMove), heading, ...details, better];
  const flawless = review.flaws.value.length === 0;

  return (
    <div class="review-comment">
      {summary ? (
        <Summary review={review} game={game} practice={props.practice} />
      ) : (
        <div class="remark">
          <p>
            <span aria-hidden="true">{mark && <MarkSign mark={mark} />}</span>
            <strong>{heading}</strong> {better && <strong class="better">{better}</strong>}
          </p>
          <p class={warns ? "disputed" : "muted"}>{withWholeSteps(details.join(" "))}</p>
          {line && <LineButton review={review} moves={line} />}
        </div>
      )}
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

/** The line that bears a reason out, which a press plays on the board. */
function LineButton({ review, moves }: { review: Review; moves: readonly string[] }): VNode {
  const start = positionAt(review.history.value, review.playback.turn.value);
  return (
    <button type="button" class="line" onClick={() => review.demonstration.play({ start, moves })}>
      <Icon name="play" />
      <b>{studyText().review.watch}</b> <span>{moves.join(" ")}</span>
    </button>
  );
}

/** The reader keeps their own side. One that is not the side at the bottom is named. */
function TryAgain({ review, game, player, bottom }: CommentProps): VNode {
  const turn = review.playback.turn.value;
  if (turn === game.moves.length && replay(game.moves, game.start).outcome) return <p />;
  const side = player ?? inspect(positionAt(review.history.value, turn)).turn;
  return (
    <a
      class={`button small ${review.markShown.value?.side === side ? "primary" : ""}`}
      href={addresses.newLocal({ opponent: "zen-master", side, ...lineOf(game, turn) })}
    >
      {side === bottom ? studyText().review.tryAgain : studyText().review.tryAs[side]}
    </a>
  );
}

function remarkOn(review: Review, result: WordedResult | null, own: Side | null): Remark {
  const words = studyText().review;
  const [history, turn] = [review.history.value, review.playback.turn.value];
  const found = review.findings.value[turn];
  const lacking = review.lackedTables.value && tablesFor(positionAt(history, turn)).length > 0;
  const ending = found?.ending ? [wordEnding(found.ending)] : lacking ? [words.noTables] : [];
  if (turn === history.moves.length && result) {
    return { heading: result.winner, details: [result.reason], warns: result.disputed };
  }
  if (!found) return { heading: words.waiting, details: [] };

  const marked = review.markShown.value;
  if (!marked || !found.best) return { heading: wordEvaluation(found.evaluation), details: ending };
  const { mark, side } = marked;
  const heading = `${words[mark]}: ${history.moves[turn]}`;
  if (mark === "good") return { mark, heading, details: [words.praise, ...ending] };
  const { reason, change } = found;
  const cause = reason ? [wordReason(reason, side, own)] : [];
  const cost = change ? [words.costs[change][side]] : [];
  return {
    mark,
    heading,
    better: words.better({ move: found.best }),
    details: [...cause, ...cost, ...ending],
    line: reason?.line,
  };
}
