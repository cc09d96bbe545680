// One of the player's own studies. Every edit is saved as it is made.

import { savedText } from "virtual:text/saved";
import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { me } from "../../../domain/player/session";
import { guardUnsaved } from "../../../domain/site/unsaved";
import { type Excess, saveRecord, studies } from "../../../domain/studies/editing";
import { isCopy, isOnlyInMemory, type Study } from "../../../domain/studies/stored";
import { catchUp, followStudies } from "../../../domain/studies/sync";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { Spinner } from "../../../ui/widgets/Notice";
import { keepPlace, placeIn } from "../analysis/places";
import { StudyBoard } from "../analysis/StudyBoard";
import { Refused } from "../Refused";
import { Tool } from "../StudyFrame";
import { DownloadButton, ManageSheet } from "./ManageSheet";
import { wordExcess } from "./SaveTool";
import { wordStanding, wordTrouble } from "./standing";

export function OwnStudy({ id }: { id: string }): VNode {
  const found = studies.value.find(({ key }) => key === id);
  // One that is deleted elsewhere stays on the board, and an edit brings it back.
  const last = useRef(found);
  last.current = found ?? last.current;
  useEffect(followStudies, []);
  return last.current ? <Editor stored={last.current} isGone={!found} /> : <Missing />;
}

/** It may be on another of the player's devices. */
function Missing(): VNode {
  const [hasAsked, setHasAsked] = useState(false);
  const isHeard = me.value !== undefined;
  useEffect(() => void (isHeard && catchUp().then(() => setHasAsked(true))), [isHeard]);
  if (!hasAsked) return <Spinner />;
  const { missing } = savedText();
  return (
    <Refused
      text={missing.title}
      cause={missing.text}
      href={addresses.studies}
      action={studyText().save.list}
    />
  );
}

function Editor({ stored, isGone }: { stored: Study; isGone: boolean }): VNode {
  const words = savedText();
  /** The version that the board began with, or saved last. */
  const shown = useRef(stored);
  const [first, setFirst] = useState(stored);
  const [refused, setRefused] = useState<{ excess: Excess; record: string }>();
  const [isManaging, setManaging] = useState(false);
  const [isTyping, setTyping] = useState(false);

  function save(record: string): void {
    const saved = saveRecord(shown.current, record);
    if (typeof saved === "string") {
      setRefused({ excess: saved, record });
      return;
    }
    setRefused(undefined);
    shown.current = saved;
  }

  // Another tab or device may have changed it. If that made a copy of the edits here, the board follows those.
  useLayoutEffect(() => {
    const { key, record } = shown.current;
    if (key === stored.key && record !== stored.record) {
      const copy = studies.value.find((study) => isCopy(study) && study.record === record);
      shown.current = copy ?? shown.current;
    }
    // Either way the board begins afresh, which would close a comment.
    if (refused || isTyping) return;
    if (shown.current.key !== stored.key) {
      keepPlace(shown.current.key, placeIn(stored.key));
      go(addresses.study(shown.current.key), "replaceState");
    } else if (record !== stored.record) {
      shown.current = stored;
      setFirst(stored);
    }
  }, [studies.value, isTyping]);

  const isAtRisk = Boolean(refused) || isOnlyInMemory(stored);
  useEffect(() => (isAtRisk ? guardUnsaved() : undefined), [isAtRisk]);

  const trouble = refused ? wordExcess(refused.excess) : isGone ? words.gone : wordTrouble(stored);
  return (
    <StudyBoard
      id={stored.key}
      version={first.stamps[0]}
      record={first.record}
      title={stored.title}
      subtitle={refused || isGone ? words.standing.unsaved : wordStanding(stored)}
      isOwn
      onChange={save}
      onTyping={setTyping}
      tools={
        <>
          <Tool
            icon="sliders"
            text={words.manage}
            onClick={() => setManaging(true)}
            disabled={isGone}
          />
          <Tool icon="list" text={studyText().save.list} href={addresses.studies} />
        </>
      }
    >
      {trouble && (
        <div class="saved-note">
          <p class="alert" role="alert">
            {trouble}
          </p>
          <DownloadButton record={refused?.record ?? stored.record} />
        </div>
      )}
      {isCopy(stored) && (
        <p class="saved-note" role="status">
          {words.copy.text}
        </p>
      )}
      {isManaging && !isGone && (
        <ManageSheet
          study={stored}
          onClose={() => setManaging(false)}
          onDeleted={() => go(addresses.studies, "replaceState")}
        />
      )}
    </StudyBoard>
  );
}
