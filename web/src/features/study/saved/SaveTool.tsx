// The tool that saves what is on a board as a study, unless the player has that already.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addStudy, type Excess, MOST, studies } from "../../../domain/studies/editing";
import type { Study } from "../../../domain/studies/stored";
import { addresses } from "../../../platform/navigation/addresses";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Tool } from "../StudyFrame";
import "../../../ui/styles/panel.css";

interface SaveToolProps {
  record(): string;
  /** It is given for a copy of somebody else's study. */
  title?: string;
  onSaved(study: Study): void;
}

export function SaveTool({ record, title, onSaved }: SaveToolProps): VNode {
  const words = studyText().save;
  const [excess, setExcess] = useState<Excess>();

  function save(): void {
    const text = record();
    const same = studies.value.find((study) => study.record === text);
    const saved = same ?? addStudy({ title: title ?? freeTitle(), record: text });
    if (typeof saved === "string") setExcess(saved);
    else onSaved(saved);
  }

  return (
    <>
      <Tool icon="book" text={title ? words.copy : words.action} onClick={save} />
      {excess && (
        <Sheet title={words.refused} onClose={() => setExcess(undefined)}>
          <div class="panel">
            <p>{wordExcess(excess)}</p>
            {/* In another tab, so that this board stays as it is. */}
            <a class="button" href={addresses.studies} target="_blank" rel="noopener">
              {words.list}
            </a>
          </div>
        </Sheet>
      )}
    </>
  );
}

export function wordExcess(excess: Excess): string {
  const counts = {
    tooMany: MOST.studies,
    tooLong: MOST.bytes / 1024,
    noRoom: MOST.bytesInAll / 1024,
  };
  return studyText().save[excess]({ count: counts[excess] });
}

function freeTitle(): string {
  for (let number = studies.value.length + 1; ; number++) {
    const title = studyText().save.title({ number });
    if (studies.value.every((study) => study.title !== title)) return title;
  }
}
