// The screen of a lesson or a puzzle: what is asked, the board, how it is going, and buttons.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Point } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { pathOf } from "../../platform/rules/rules";
import { Board } from "../../ui/board/Board";
import { arrowsAlong } from "../../ui/board/Drawing";
import { Icon } from "../../ui/widgets/Icon";
import { Announcer, wordPosition } from "../game/Announcer";
import { BoardArea, FullHeight } from "../game/FullHeight";
import type { Attempt } from "./attempt";
import { useEnding } from "./ending";
import { soundBoard } from "./sounds";
import { type Advice, statusOf, wordLatest } from "./status";
import { TaskBar, type TaskBarProps } from "./TaskBar";
import "./task.css";

interface TaskScreenProps extends TaskBarProps {
  attempt: Attempt;
  prompt: ComponentChildren;
  advice?: Advice;
  /** Points that the prompt speaks of. */
  marked?: readonly Point[] | undefined;
  /** Whether the solver may give up and be shown the solution. */
  revealable?: boolean;
  onSolved(): void;
  /** The buttons once the task is over. The focus goes to the primary one. */
  children: ComponentChildren;
}

export function TaskScreen(props: TaskScreenProps): VNode {
  const { attempt, list } = props;
  const end = attempt.end.value;
  const { text, tone } = statusOf(attempt, props.advice ?? {});

  useEffect(() => soundBoard(attempt), []);
  const { prompt, actions } = useEnding({
    over: end !== null,
    won: end === "solved",
    onWon: props.onSolved,
  });

  return (
    <FullHeight screen="task" class={end ?? ""}>
      <TaskBar title={props.title} progress={props.progress} list={list} />
      <div class="task-prompt" ref={prompt} tabIndex={-1} aria-live="polite">
        {props.prompt}
      </div>
      <BoardArea>
        <p class="unseen">{wordPosition(attempt.position.value)}</p>
        <TaskBoard attempt={attempt} marked={props.marked ?? []} />
      </BoardArea>
      <p class={`task-status ${tone}`} role="status">
        {tone === "done" && <Icon name="check" />}
        {text}
      </p>
      <div class="task-actions" ref={actions}>
        {end ? props.children : <Help attempt={attempt} revealable={props.revealable ?? false} />}
      </div>
      <Speech attempt={attempt} />
    </FullHeight>
  );
}

function TaskBoard({ attempt, marked }: { attempt: Attempt; marked: readonly Point[] }): VNode {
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
  return <Board label={t().board.label} {...{ pieces, bottom, marks }} labelled controls={entry} />;
}

function Help({ attempt, revealable }: { attempt: Attempt; revealable: boolean }): VNode {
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

function Speech({ attempt }: { attempt: Attempt }): VNode {
  // Worded once for each change of the board, so that a hint does not have a move spoken again.
  const history = attempt.history.value;
  return <Announcer text={useMemo(() => wordLatest(attempt), [history])} occasion={history} />;
}
