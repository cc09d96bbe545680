// The analysis board's menu: edits of the tree, its record, and the list of keys.

import { studyText } from "virtual:text/study";
import type { ComponentChildren, VNode } from "preact";
import { saveText } from "../../../platform/device/files";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Icon } from "../../../ui/widgets/Icon";
import "../../../ui/widgets/option.css";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Tool } from "../StudyFrame";
import type { Explorer } from "./explorer";
import type { Action } from "./keys";
import { lastFork } from "./tree";

interface MoreSheetProps {
  explorer: Explorer;
  act(action: Action): void;
  onRecord(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function MoreSheet({ explorer, act, onRecord, onClose, children }: MoreSheetProps): VNode {
  const { move } = explorer.branch.value;
  const { analysis: words, keys } = studyText();
  const closeAnd = (action: Action) => (): void => {
    onClose();
    act(action);
  };
  return (
    <Sheet title={words.more} onClose={onClose}>
      <div class="options">
        {lastFork(explorer.path.value) >= 0 && (
          <Tool icon="upload" text={keys.promote} onClick={closeAnd("promote")} />
        )}
        {move && <Tool icon="close" text={words.remove({ move })} onClick={closeAnd("remove")} />}
        {explorer.canUndo.value && <Tool icon="undo" text={keys.undo} onClick={closeAnd("undo")} />}
        <Tool icon="download" text={words.takeRecord} onClick={onRecord} />
        {children}
        <Tool icon="list" text={keys.title} onClick={() => act("help")} />
      </div>
    </Sheet>
  );
}

export function RecordSheet({ text, onClose }: { text: string; onClose(): void }): VNode {
  const words = studyText().analysis;
  const download = (): void => saveText({ name: "sholo-guti-analysis.pdn", text });
  return (
    <Sheet title={words.record} onClose={onClose}>
      <Copyable label={words.record} text={text}>
        <button type="button" class="button" onClick={download}>
          <Icon name="download" />
          {words.download}
        </button>
      </Copyable>
    </Sheet>
  );
}
