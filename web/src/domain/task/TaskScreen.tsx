// The screen of a lesson or a puzzle: what is asked, the board, how it is going, and buttons.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Point } from "../../platform/geometry";
import { BoardArea, FullHeight } from "../game/FullHeight";
import { notationWanted } from "../game/preferences";
import type { Attempt } from "./attempt";
import { useEnding } from "./ending";
import { soundBoard } from "./sounds";
import type { Advice } from "./status";
import { Help, Speech, TaskBoard, TaskStatus } from "./TaskParts";

interface TaskScreenProps {
  /** As a rule a `TaskBar`. */
  bar: VNode;
  attempt: Attempt;
  prompt: ComponentChildren;
  advice?: Advice;
  /** Points that the prompt speaks of. */
  marked?: readonly Point[] | undefined;
  /** Whether its text names points, so that the board needs its coordinates. */
  namesPoints?: boolean;
  /** Whether the solver may give up and be shown the solution. */
  revealable?: boolean;
  onSolved(): void;
  /** The buttons once the task is over. The focus goes to the primary one. */
  children: ComponentChildren;
}

export function TaskScreen(props: TaskScreenProps): VNode {
  const { attempt } = props;
  const end = attempt.end.value;

  // A hint names points too.
  const labelled = props.namesPoints || attempt.help.value !== "none" || notationWanted.value;

  useEffect(() => soundBoard(attempt), []);
  const { prompt, actions } = useEnding({
    over: end !== null,
    won: end === "solved",
    onWon: props.onSolved,
  });

  return (
    <FullHeight screen="task" class={end ?? ""}>
      {props.bar}
      <div class="task-prompt" ref={prompt} tabIndex={-1} aria-live="polite">
        {props.prompt}
      </div>
      <BoardArea>
        <TaskBoard attempt={attempt} marked={props.marked} labelled={labelled} />
      </BoardArea>
      <TaskStatus attempt={attempt} advice={props.advice} />
      <div class="task-actions" ref={actions}>
        {end ? props.children : <Help attempt={attempt} revealable={props.revealable ?? false} />}
      </div>
      <Speech attempt={attempt} />
    </FullHeight>
  );
}
