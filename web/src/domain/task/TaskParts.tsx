// The parts of a task that need no frame: its board, its status, its help and its speech.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Point } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { pathOf } from "../../platform/rules/rules";
import { Board } from "../../ui/board/Board";
import { Burst } from "../../ui/board/Burst";
import { arrowsAlong } from "../../ui/board/Drawing";
import { Icon } from "../../ui/widgets/Icon";
import { Announcer, wordPosition } from "../game/Announcer";
import type { Attempt } from "./attempt";
import { type Advice, statusOf, wordLatest } from "./status";
import "./task.css";

interface Props {
  attempt: Attempt;
}

interface BoardProps extends Props {
  /** Points that the prompt speaks of. */
  marked?: readonly Point[] | undefined;
  labelled: boolean;
}

export function TaskStatus({ attempt, advice = {} }: Props & { advice?: Advice }): VNode {
  const { text, tone } = statusOf(attempt, advice);
  return (
    <p class={`task-status ${tone}`} role="status">
      {tone === "done" && <Icon name="check" />}
      {text}
    </p>
  );
}

export function TaskBoard({ attempt, marked = [], labelled }: BoardProps): VNode {
  const { entry, answer, help, open, underWay } = attempt;
  const bottom = attempt.solver.value;
  const { pieces, trail, taken } = attempt.frame.value;
  const path = answer.value && help.value !== "none" ? pathOf(answer.value) : [];
  const asked = open.value && !underWay.value ? marked : [];
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: entry.lit.value,
    nudges: entry.nudges.value,
    hinted: path.length > 0 && !entry.inChain.value ? path.slice(0, 1) : asked,
    arrows: help.value === "move" ? arrowsAlong(path) : [],
  };
  return (
    <>
      <p class="unseen">{wordPosition(attempt.position.value)}</p>
      <Board
        label={t().board.label}
        {...{ pieces, bottom, marks }}
        labelled={labelled}
        controls={entry}
      >
        <Burst {...{ trail, taken, bottom }} />
      </Board>
    </>
  );
}

export function Help({ attempt, revealable }: Props & { revealable: boolean }): VNode {
  const { entry } = attempt;
  // A button that is truly disabled drops the focus, and these are so at every reply.
  const waiting = !attempt.open.value;
  return (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={waiting}
        onClick={entry.inChain.value ? entry.backOut : attempt.hint}
      >
        <Icon name={entry.inChain.value ? "undo" : "bulb"} />
        {entry.inChain.value ? t().game.backOut : t().task.hint}
      </button>
      {revealable && (
        <button type="button" class="button" aria-disabled={waiting} onClick={attempt.showSolution}>
          <Icon name="eye" />
          {t().task.solution}
        </button>
      )}
    </>
  );
}

export function Speech({ attempt }: Props): VNode {
  // Worded once for each change of the board, so that a hint does not have a move spoken again.
  const history = attempt.history.value;
  return <Announcer text={useMemo(() => wordLatest(attempt), [history])} occasion={history} />;
}
