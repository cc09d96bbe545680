// The analysis board for a record that somebody else keeps, such as a saved study.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { addresses } from "../../../platform/navigation/addresses";
import { type ReadRecord, readRecord } from "../../../platform/rules/records";
import { wordAtLine } from "../public/fault-wording";
import { Refused } from "../Refused";
import { BoardScreen, type BoardScreenProps } from "./BoardScreen";
import { Explorer, type Opening } from "./explorer";
import { keepEngineOn, keepPlace, kept, placeIn } from "./kept";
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
  const { id, isOwn, record, version } = props;
  const read = useMemo(() => readRecord(record), [version]);
  // Another tab may be elsewhere in the study, so a new version opens where this one was.
  const opening = useRef<Opening>(null);
  opening.current ??= {
    ...placeIn(id),
    engineOn: isOwn && !kept.latest().engineOff,
    bookNeedsEngine: !isOwn,
  };
  if ("game" in read) {
    return <Opened key={version} {...props} given={read} opening={opening.current} />;
  }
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

function Opened(props: StudyBoardProps & { given: ReadRecord; opening: Opening }): VNode {
  const { id, isOwn, given, opening, onChange, onEnd } = props;
  const explorer = useModel(() => new Explorer(given, opening));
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
  useLayoutEffect(() => {
    Object.assign(opening, place, { engineOn });
    keepPlace(id, place);
    if (isOwn) keepEngineOn(engineOn);
  }, [place, engineOn]);

  return <BoardScreen {...props} explorer={explorer} />;
}
