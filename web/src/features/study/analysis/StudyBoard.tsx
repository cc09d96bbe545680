// The analysis board for a record that somebody else keeps, such as a saved study.

import { studyText } from "virtual:text/study";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addresses } from "../../../platform/navigation/addresses";
import { type ReadRecord, readRecord } from "../../../platform/rules/records";
import { wordAtLine } from "../public/fault-wording";
import { Refused } from "../Refused";
import { BoardScreen, type BoardScreenProps } from "./BoardScreen";
import { Explorer } from "./explorer";
import { lastFork } from "./tree";

interface StudyBoardProps extends Omit<BoardScreenProps, "explorer"> {
  /** It is read once. A new `key` begins again. */
  record: string;
  engineAtFirst: boolean;
  /** Follows every edit. */
  onChange?: ((record: string) => void) | undefined;
  /** The reader has come to the end of the main line. */
  onEnd?: (() => void) | undefined;
}

export function StudyBoard(props: StudyBoardProps): VNode {
  const [read] = useState(() => readRecord(props.record));
  if ("game" in read) return <Opened {...props} given={read} />;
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

function Opened(props: StudyBoardProps & { given: ReadRecord }): VNode {
  const { given, engineAtFirst: engineOn, onChange, onEnd } = props;
  const explorer = useModel(() => new Explorer(given, { moves: [], bottom: "soldiers", engineOn }));
  const record = explorer.record.value;
  const told = useRef(record);
  const isAtEnd = lastFork(explorer.path.value) < 0 && explorer.branch.value.next.length === 0;

  useLayoutEffect(() => {
    if (record !== told.current) onChange?.(record);
    told.current = record;
  }, [record]);
  useLayoutEffect(() => {
    if (isAtEnd) onEnd?.();
  }, [isAtEnd]);

  return <BoardScreen {...props} explorer={explorer} />;
}
