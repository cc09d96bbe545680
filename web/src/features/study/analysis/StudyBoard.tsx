// The analysis board for a record that somebody else keeps, such as a saved study.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keepEngineOn, kept } from "../../../domain/studies/boards";
import { addresses } from "../../../platform/navigation/addresses";
import { type ReadRecord, readRecord } from "../../../platform/rules/records";
import { wordAtLine } from "../public/fault-wording";
import { Refused } from "../Refused";
import { BoardScreen, type BoardScreenProps } from "./BoardScreen";
import { Explorer } from "./explorer";
import { keepPlace, placeIn } from "./places";
import { lastFork } from "./tree";

interface StudyBoardProps extends Omit<BoardScreenProps, "explorer"> {
  /** Names the study, to keep the reader's place in it. */
  id: string;
  /** It is read once for each `version`. */
  record: string;
  version?: string | undefined;
  /** Somebody else's opens with the engine off. */
  isOwn: boolean;
  /** Follows every edit. */
  onChange?: ((record: string) => void) | undefined;
  /** The reader has come to the end of the main line. */
  onEnd?: (() => void) | undefined;
}

export function StudyBoard(props: StudyBoardProps): VNode {
  const { record, version } = props;
  const read = useMemo(() => readRecord(record), [version]);
  const latest = useRef<Explorer>(null);
  if ("game" in read) return <Opened key={version} {...props} given={read} latest={latest} />;
  const words = studyText().analysis;
  return (
    <Refused
      text={words.unreadable}
      cause={wordAtLine(read)}
      href={addresses.analysis}
      action={words.title}
    />
  );
}

interface OpenedProps extends StudyBoardProps {
  given: ReadRecord;
  /** The explorer of the version before this one, until this one has opened. */
  latest: RefObject<Explorer | null>;
}

function Opened(props: OpenedProps): VNode {
  const { id, isOwn, given, latest, onChange, onEnd } = props;
  const explorer = useModel(() => {
    // Another tab may be elsewhere in the study, so a new version opens where this one was.
    const place = latest.current?.place.peek() ?? placeIn(id);
    const engineOn = latest.current?.engineOn.peek() ?? (isOwn && !kept.latest().engineOff);
    return new Explorer(given, { ...place, engineOn, bookNeedsEngine: !isOwn });
  });
  latest.current = explorer;
  const record = explorer.record.value;
  const [place, engineOn] = [explorer.place.value, explorer.engineOn.value];
  const told = useRef(record);
  const isAtEnd = lastFork(explorer.path.value) < 0 && explorer.branch.value.next.length === 0;

  useLayoutEffect(() => {
    if (record !== told.current) onChange?.(record);
    told.current = record;
  }, [record]);
  useLayoutEffect(() => {
    if (isAtEnd) onEnd?.();
  }, [isAtEnd]);
  useLayoutEffect(() => keepPlace(id, place), [place]);
  useLayoutEffect(() => {
    if (isOwn) keepEngineOn(engineOn);
  }, [engineOn]);

  return <BoardScreen {...props} explorer={explorer} />;
}
