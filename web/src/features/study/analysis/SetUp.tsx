// Sets up a position: by placing pieces, or by typing its text.

import { studyText } from "virtual:text/study";
import { useModel, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SIDES, type Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { Board } from "../../../ui/board/Board";
import { Choice } from "../../../ui/widgets/Choice";
import { Icon } from "../../../ui/widgets/Icon";
import { wordFault } from "../public/fault-wording";
import { StudyFrame, Tool } from "../StudyFrame";
import { type Brush, Draft } from "./draft";

interface SetUpProps {
  from: string;
  bottom: Side;
  /** Called with each position that the board shows. */
  onChange(position: string): void;
  onDone(start: string): void;
  onCancel(): void;
}

export function SetUp({ from, bottom, onChange, onDone, onCancel }: SetUpProps): VNode {
  const draft = useModel(() => new Draft(from));
  // An empty board is a step on the way, and no fault until it is handed in.
  const [refused, setRefused] = useState(false);
  const words = studyText().setUp;
  const [fault, start] = [draft.fault.value, draft.start.value];
  const problem = fault ? wordFault(fault) : refused && start === null ? words.oneEach : "";

  useSignalEffect(() => onChange(draft.position.value));

  function submit(event: Event): void {
    event.preventDefault();
    if (start === null) setRefused(true);
    else onDone(start);
  }

  return (
    <StudyFrame
      class="setting-up"
      title={words.title}
      board={
        <Board
          label={t().board.label}
          pieces={draft.pieces.value}
          bottom={bottom}
          marks={{ selected: draft.lifted.value }}
          labelled
          controls={draft}
        />
      }
      tools={
        <>
          <Tool icon="again" text={words.start} onClick={draft.reset} />
          <Tool icon="close" text={words.clear} onClick={draft.clear} />
        </>
      }
    >
      <form class="position-form" onSubmit={submit}>
        <Choice<Brush>
          kind="brush"
          legend={words.brush}
          values={[...SIDES, "remove"]}
          value={draft.brush.value}
          onChange={(brush) => (draft.brush.value = brush)}
        >
          {tile}
        </Choice>
        <Choice<Side>
          kind="mover"
          legend={words.turn}
          values={SIDES}
          value={draft.turn.value}
          onChange={draft.giveTurn}
        >
          {tile}
        </Choice>
        <input
          type="text"
          aria-label={words.text}
          aria-invalid={fault !== null}
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          value={draft.text.value}
          onInput={({ currentTarget }) => draft.type(currentTarget.value)}
        />
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit" class="button small primary">
          {words.done}
        </button>
        <button type="button" class="button small" onClick={onCancel}>
          {studyText().analysis.cancel}
        </button>
      </form>
    </StudyFrame>
  );
}

function tile(brush: Brush): VNode {
  return (
    <>
      {brush === "remove" ? <Icon name="close" /> : <i class={`token ${brush}`} />}
      <span class="unseen">{brush === "remove" ? studyText().setUp.remove : t().sides[brush]}</span>
    </>
  );
}
