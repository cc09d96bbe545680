// A moment that mattered, as "find the better move", or the wait for one.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { wordPosition } from "../../../domain/game/Announcer";
import { positionAt } from "../../../domain/game/frames";
import { useEnding } from "../../../domain/task/ending";
import { soundBoard } from "../../../domain/task/sounds";
import { statusOf } from "../../../domain/task/status";
import { Speech } from "../../../domain/task/TaskParts";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { inspect, pathOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { Burst } from "../../../ui/board/Burst";
import { arrowsAlong } from "../../../ui/board/Drawing";
import { Icon } from "../../../ui/widgets/Icon";
import { PlayerNames } from "../PlayerNames";
import type { Studied } from "../public/studied";
import { EngineFailure, StudyFrame, Tool } from "../StudyFrame";
import type { Moment } from "./kept";
import { withWholeSteps } from "./notation";
import { wordClue, wordReason } from "./reason-wording";
import { Retry } from "./retry";
import type { Review } from "./review";
import "./moment.css";

interface Props {
  review: Review;
  game: Studied;
  index: number;
  /** The side whose moves are the reader's own. */
  own: Side | null;
  bottom: Side;
}

export function MomentScreen(props: Props): VNode {
  const moment = props.review.moments.value[props.index];
  return moment ? <Task key={props.index} {...props} moment={moment} /> : <Wait {...props} />;
}

function Wait({ review, game, bottom }: Props): VNode {
  const words = studyText().review;
  const { pieces } = inspect(positionAt(review.history.value, game.moves.length));
  const percent = review.percent.value;
  return (
    <StudyFrame
      title={words.title}
      subtitle={<PlayerNames players={game.players} />}
      board={<Board label={t().board.label} pieces={pieces} bottom={bottom} labelled />}
      tools={<FullReviewTool review={review} />}
    >
      <div class="moment waiting">
        {review.job.failed.value ? (
          <EngineFailure onRetry={review.job.retry} />
        ) : (
          <>
            <p role="status">{words.moments.seeking}</p>
            <progress max={100} value={percent} aria-label={words.title} />
          </>
        )}
      </div>
    </StudyFrame>
  );
}

function Task({ review, game, index, own, moment }: Props & { moment: Moment }): VNode {
  const start = positionAt(review.history.value, moment.turn);
  const played = game.moves[moment.turn] as string;
  const retry = useModel(() => new Retry(start, played, moment.choices));
  const { attempt } = retry;
  const [words, side, end] = [studyText().review, attempt.solver.value, attempt.end.value];
  const count = review.moments.value.length;
  const isLast = index + 1 === count && !review.seeking.value;
  const goOn = (): void => review.showMoment(index + 1);

  useEffect(() => soundBoard({ frame: retry.frame, entry: attempt.entry }), []);
  const { prompt, actions } = useEnding({ over: !!end, won: end === "solved", onWon() {} });

  const { reason, change } = review.findings.value[moment.turn] ?? {};
  const word = end ? wordReason : wordClue;
  const told = reason ? word(reason, side, own) : change ? words.costs[change][side] : "";
  const status = statusOf(attempt, {});
  const busy = end || attempt.gaveUp.value || status.tone === "warning" || !attempt.open.value;
  const asks = !busy && attempt.help.value === "none" && !attempt.entry.inChain.value;

  return (
    <StudyFrame
      title={words.title}
      subtitle={<PlayerNames players={game.players} />}
      board={<RetryBoard retry={retry} played={played} />}
      tools={
        <>
          <Tool
            icon="play"
            text={words.moments.replay}
            disabled={!!end}
            onClick={retry.showPlayed}
          />
          <Tool icon="bulb" text={t().task.hint} disabled={!!end} onClick={attempt.hint} />
          <FullReviewTool review={review} />
        </>
      }
    >
      <div class="moment">
        <div class="asked" ref={prompt} tabIndex={-1}>
          <span class="whose">
            <i class={`token ${side}`} />
            {t().number(index + 1)}
            {!review.seeking.value && `/${t().number(count)}`}
          </span>
          <p>
            {withWholeSteps(
              (side === own ? words.moments.youPlayed : words.moments.played[side])({
                move: played,
              }),
            )}{" "}
            {withWholeSteps(told)}
          </p>
        </div>
        <p class={`verdict ${asks ? "go" : status.tone}`} role="status">
          {status.tone === "done" && <Icon name="check" />}
          {asks ? words.moments.find : status.text}
        </p>
        <div class="ways-on" ref={actions}>
          {end ? (
            <button key="on" type="button" class="button primary" onClick={goOn}>
              {isLast ? words.moments.full : words.moments.next}
              <Icon name="next" />
            </button>
          ) : (
            <>
              <button
                type="button"
                class="button"
                aria-disabled={!attempt.open.value}
                onClick={attempt.showSolution}
              >
                <Icon name="eye" />
                {words.moments.show}
              </button>
              <button type="button" class="button" onClick={goOn}>
                {words.moments.skip}
                <Icon name="next" />
              </button>
            </>
          )}
        </div>
        <Speech attempt={attempt} />
      </div>
    </StudyFrame>
  );
}

function FullReviewTool({ review }: { review: Review }): VNode {
  const text = studyText().review.moments.full;
  return <Tool icon="list" text={text} onClick={() => review.showMoment(null)} />;
}

function RetryBoard({ retry, played }: { retry: Retry; played: string }): VNode {
  const { entry, answer, help, open, solver, position } = retry.attempt;
  const { pieces, trail, taken } = retry.frame.value;
  const better = answer.value && help.value !== "none" ? pathOf(answer.value) : [];
  const mistake = arrowsAlong(entry.inChain.value ? [] : pathOf(played), "mistake");
  const choosing = open.value &&
    !retry.demonstrating.value && {
      selected: entry.selected.value,
      lit: entry.lit.value,
      nudges: entry.nudges.value,
      hinted: entry.inChain.value ? [] : better.slice(0, 1),
      arrows: help.value === "move" ? arrowsAlong(better, "better") : mistake,
    };
  // A line that plays itself shows other positions, in which the task's moves do not exist.
  const { ways: _, ...withoutWays } = entry;
  return (
    <Board
      label={t().board.label}
      pieces={pieces}
      bottom={solver.value}
      marks={{ trail, taken, ...choosing }}
      labelled
      controls={retry.demonstrating.value ? withoutWays : entry}
    >
      <p class="unseen">{wordPosition(position.value)}</p>
      <Burst trail={trail} taken={taken} bottom={solver.value} />
    </Board>
  );
}
