// The games of a file, each a link to its review, and to the board if it has notes.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keepBoard, newId } from "../../../domain/studies/boards";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import type { Recorded, RecordFile } from "../../../platform/rules/calls";
import { rowsShownBefore, useLongList } from "../../../ui/layout/long-list";
import { Icon } from "../../../ui/widgets/Icon";
import { PlayerNames } from "../PlayerNames";
import { fieldsOf, fieldsSeenFrom } from "../public/address";
import { wordAtLine } from "../public/fault-wording";
import { wordResult } from "../public/result";
import { studiedOf } from "../public/studied";
import "../study.css";

const PAGE_SIZE = 30;

interface GameListProps {
  file: RecordFile;
  /** Whether the file has just been opened, and not returned to. */
  isNew: boolean;
  takesFocus: boolean;
}

export function GameList({ file: { games }, isNew, takesFocus }: GameListProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const [shown, setShown] = useState(Math.max(PAGE_SIZE, isNew ? 0 : rowsShownBefore()));
  const list = useLongList<HTMLOListElement>(Math.min(shown, games.length));
  const words = studyText().records;
  // On a phone the list begins below the screen. A fault's message comes first, though.
  useEffect(() => {
    if (!takesFocus || !isNew) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [games]);

  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {words.games({ count: games.length })}
      </h2>
      <ol ref={list}>
        {games.slice(0, shown).map((record) => (
          <Row key={record.number} record={record} />
        ))}
      </ol>
      {shown < games.length && (
        <button type="button" class="button" onClick={() => setShown(2 * shown)}>
          {t().site.more}
        </button>
      )}
    </>
  );
}

function Row({ record }: { record: Recorded }): VNode {
  const game = studiedOf(record);
  const result = wordResult(game);
  const words = studyText().records;
  const { annotated, unplayable } = record;

  /** An address holds only the main line, so the rest goes by way of the device. */
  function openOnBoard(text: string): void {
    const address = addresses.analysisOf(fieldsSeenFrom(game, { turn: 0, bottom: "soldiers" }));
    const { search } = new URL(address, location.href);
    keepBoard({ id: newId(), record: text, opened: search, latest: search });
    go(address);
  }

  return (
    <li data-number={t().number(record.number)}>
      <a href={addresses.reviewOf(fieldsOf(game))}>
        <PlayerNames players={game.players} />
        <small>
          {result?.winner ?? words.undecided} · {words.turns({ count: game.moves.length })}
          {record.date && (
            <>
              {" · "}
              <bdi>{record.date}</bdi>
            </>
          )}
        </small>
        {result?.disputed && <span class="disputed">{result.reason}</span>}
      </a>
      {annotated && (
        <button type="button" class="button small" onClick={() => openOnBoard(annotated)}>
          <Icon name="speech" />
          {words.openNotes}
        </button>
      )}
      {unplayable[0] && (
        <p class="disputed">
          {words.unplayable({ count: unplayable.length })} {wordAtLine(unplayable[0])}
        </p>
      )}
    </li>
  );
}
