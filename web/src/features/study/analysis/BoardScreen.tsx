// The screen of an explorer: its board, its panels, and the buttons and keys that work it.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../platform/language/catalogue";
import { opponentOf, pathOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { arrowsAlong } from "../../../ui/board/Drawing";
import { IconButton } from "../../../ui/widgets/Icon";
import { StudyFrame, Tool } from "../StudyFrame";
import { CommentSheet } from "./CommentSheet";
import type { Explorer } from "./explorer";
import { Findings, Status } from "./Findings";
import { KeyList } from "./KeyList";
import { type Action, useKeys } from "./keys";
import { MoreSheet, RecordSheet } from "./MoreSheet";
import { MoveTree } from "./MoveTree";
import { judged } from "./marks";
import { PenCase } from "./PenCase";
import { PlayOut } from "./PlayOut";
import { Pen } from "./pen";
import { Shapes } from "./Shapes";
import { STEPS } from "./steps";
import "./analysis.css";
import "./notes.css";

export interface BoardScreenProps {
  explorer: Explorer;
  title: string;
  subtitle?: ComponentChildren;
  /** More `Tool`s for the row, and for the menu. */
  tools?: ComponentChildren;
  menu?: ComponentChildren;
  /** They come first among the panels. */
  children?: ComponentChildren;
  /** Follows whether a comment is open for typing. */
  onTyping?(isTyping: boolean): void;
}

export function BoardScreen({ explorer, title, subtitle, ...props }: BoardScreenProps): VNode {
  const pen = useModel(() => new Pen(explorer));
  const [sheet, setSheet] = useState<"comment" | "more" | "record" | "help" | null>(null);
  const close = (): void => setSheet(null);
  const { tree, path, branch, bottom, engineOn, showsBest } = explorer;
  const words = studyText();

  function act(action: Action, key = ""): void {
    const best = explorer.analysis.value?.lines[0]?.moves[0];
    switch (action) {
      case "comment":
      case "help":
        setSheet(action);
        break;
      case "promote":
      case "remove":
      case "undo":
        explorer[action]();
        break;
      case "flip":
        bottom.value = opponentOf(bottom.value);
        break;
      case "engine":
        engineOn.value = !engineOn.value;
        break;
      case "best":
        if (best) explorer.play(best);
        else engineOn.value = true;
        break;
      case "arrow":
        showsBest.value = !showsBest.value;
        break;
      case "judge":
        if (branch.value.move) explorer.annotate({ marks: judged(branch.value.marks, key) });
        break;
      case "draw":
        pen.toggle();
        if (pen.inHand.value)
          document.querySelector<HTMLElement>('.points [tabindex="0"]')?.focus();
        break;
      default:
        explorer.show(STEPS[action](tree.value, path.value));
    }
  }

  useKeys(act);
  useLayoutEffect(() => props.onTyping?.(sheet === "comment"), [sheet]);

  return (
    <StudyFrame
      class="exploring"
      title={title}
      subtitle={subtitle}
      board={<ExplorerBoard explorer={explorer} pen={pen} />}
      tools={
        <>
          <Tool icon="flip" text={words.flip} onClick={() => act("flip")} />
          {props.tools}
          <PlayOut explorer={explorer} />
        </>
      }
    >
      {props.children}
      <Status explorer={explorer} />
      <div class="analysis-panes">
        {pen.inHand.value ? <PenCase {...{ explorer, pen }} /> : <Findings explorer={explorer} />}
        <MoveTree explorer={explorer} />
      </div>
      <div class="analysis-bar">
        {(["first", "previous", "next", "last"] as const).map((step) => (
          <IconButton
            key={step}
            icon={step}
            data-repeatable
            label={t().game.moves[step]}
            disabled={STEPS[step](tree.value, path.value) === path.value}
            onClick={() => act(step)}
          />
        ))}
        <IconButton icon="speech" label={words.keys.comment} onClick={() => act("comment")} />
        <IconButton
          icon="target"
          label={words.keys.draw}
          aria-expanded={pen.inHand.value}
          onClick={pen.toggle}
        />
        <IconButton icon="menu" label={words.analysis.more} onClick={() => setSheet("more")} />
      </div>
      {sheet === "comment" && <CommentSheet explorer={explorer} onClose={close} />}
      {sheet === "more" && (
        <MoreSheet {...{ explorer, act }} onRecord={() => setSheet("record")} onClose={close}>
          {props.menu}
        </MoreSheet>
      )}
      {sheet === "record" && <RecordSheet text={explorer.record.value} onClose={close} />}
      {sheet === "help" && <KeyList onClose={close} />}
    </StudyFrame>
  );
}

function ExplorerBoard({ explorer, pen }: { explorer: Explorer; pen: Pen }): VNode {
  const { entry, playback, analysis, showsBest } = explorer;
  const { pieces, trail, taken } = explorer.frame.value;
  const [bottom, isDrawing] = [explorer.bottom.value, pen.inHand.value];
  const isStill = playback.settled.value && !entry.inChain.value;
  const best = isStill && !isDrawing && showsBest.value && analysis.value?.lines[0]?.moves[0];
  const marks = {
    trail,
    taken,
    selected: entry.selected.value,
    lit: isDrawing ? [] : entry.lit.value,
    nudges: entry.nudges.value,
    arrows: best ? arrowsAlong(pathOf(best)) : [],
  };
  const controls = isDrawing ? pen : entry;
  return (
    <Board label={t().board.label} {...{ pieces, bottom, marks, controls }} labelled>
      <Shapes shapes={isStill ? explorer.branch.value.shapes : []} {...{ bottom, pen }} />
    </Board>
  );
}
