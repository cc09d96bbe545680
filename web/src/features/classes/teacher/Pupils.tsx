// The one table of what each pupil has done, and what a teacher does with the pupils as a whole.

import { classText } from "virtual:text/class";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NameList } from "../../../domain/names/NameList";
import { draftOf } from "../../../domain/site/drafts";
import { reachableLink } from "../../../domain/site/reachable";
import { answerOf, api } from "../../../platform/api/client";
import { LEVELS } from "../../../platform/api/levels";
import { saveText } from "../../../platform/device/files";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { Face } from "../../../ui/faces/Face";
import { Asked } from "../../../ui/widgets/Asked";
import { Icon } from "../../../ui/widgets/Icon";
import { type Class, MOST } from "../types";
import { subjectName, wordWork } from "../work";
import { addressOfView, type Followed, fetchClass, replaceCards } from "./followed";
import { keepCards } from "./new-cards";
import { PupilSheet } from "./PupilSheet";
import { csvOf, type Row, rowsOf } from "./table";

const COLUMNS = ["lessons", "puzzles", "level", "games"] as const;

export function Pupils({ group, change }: Followed): VNode {
  const { table: words, pupilCount } = classText();
  const rows = useMemo(() => rowsOf(group), [group]);
  const [openId, setOpenId] = useState<string>();
  const keptAs = `pupils ${group.id}`;
  const [adding, setAdding] = useState(() => draftOf(keptAs) !== undefined);
  const open = rows.find(({ pupil }) => pupil.id === openId);
  const room = MOST.pupils - rows.length;
  const { host, pathname } = reachableLink(addresses.card);

  async function add(names: string[]): Promise<void> {
    const request = { params: { path: { id: group.id } }, body: { names } };
    keepCards(await answerOf(api.POST("/classes/{id}/pupils", request)));
    // The pupils are in, so a failure here must not invite a second try. The next poll has them.
    await change(fetchClass(group.id)).catch(() => undefined);
    go(addressOfView(group.id, "cards"));
  }

  return (
    <>
      <div class="buttons">
        <button type="button" class="button small" onClick={() => saveTable(group, rows)}>
          <Icon name="download" />
          {words.csv}
        </button>
        {room > 0 && (
          <button
            type="button"
            class="button small"
            aria-expanded={adding}
            onClick={() => setAdding(!adding)}
          >
            <Icon name="add" />
            {words.add}
          </button>
        )}
      </div>
      {room <= 0 && <p class="muted screen-only">{classText().limits(MOST)}</p>}
      {adding && room > 0 && (
        <section class="card panel screen-only">
          <NameList
            keptAs={keptAs}
            taken={rows.map(({ pupil }) => pupil.name)}
            most={room}
            submitLabel={words.addSubmit}
            onSubmit={add}
          />
        </section>
      )}
      <div class="card class-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{pupilCount({ count: rows.length })}</th>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {words[column]}
                </th>
              ))}
              {group.work.length > 0 && <th scope="col">{classText().tabs.work}</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Line key={row.pupil.id} row={row} onOpen={() => setOpenId(row.pupil.id)} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="muted">
        {words.key({ count: LEVELS.length })} {words.address({ address: host + pathname })}
      </p>
      <div class="buttons">
        <UnusedCards group={group} />
      </div>
      {open && (
        <PupilSheet {...{ group, change }} row={open} onClose={() => setOpenId(undefined)} />
      )}
    </>
  );
}

function Line({ row, onOpen }: { row: Row; onOpen(): void }): VNode {
  const { pupil, level, work } = row;
  const done = work.filter(({ isDone }) => isDone).length;
  const count = (value: number): VNode => <td class={value ? "" : "muted"}>{t().number(value)}</td>;
  return (
    <tr>
      <th scope="row">
        <button type="button" aria-haspopup="dialog" onClick={onOpen}>
          <bdi translate={false}>{pupil.name}</bdi>{" "}
          {!pupil.has_signed_in && <small class="card-unused">{classText().table.unused}</small>}
        </button>
        <bdi class="name-on-paper">{pupil.name}</bdi>
      </th>
      {count(row.lessons)}
      {count(row.puzzles)}
      <td class={level ? "" : "muted"}>
        {level ? (
          <span class="level-beaten" title={subjectName("level", level)}>
            <Face level={level} />
            {t().number(LEVELS.indexOf(level) + 1)} <small>{subjectName("level", level)}</small>
          </span>
        ) : (
          "–"
        )}
      </td>
      {count(row.games)}
      {work.length > 0 && (
        <td class={done === work.length ? "all-done" : done ? "" : "muted"}>
          {t().number(done)}/{t().number(work.length)}
        </td>
      )}
    </tr>
  );
}

function saveTable({ name, work }: Class, rows: readonly Row[]): void {
  const words = classText().table;
  const head = [words.name, words.signedIn, ...COLUMNS.map((column) => words[column])];
  // Plain numbers can be added up, and "3/5" would be read as a date.
  const lines = rows.map(({ pupil, level, ...row }) => [
    pupil.name,
    Number(pupil.has_signed_in),
    row.lessons,
    row.puzzles,
    level ? LEVELS.indexOf(level) + 1 : 0,
    row.games,
    ...row.work.map(({ done }) => done),
  ]);
  saveText({ name: `${name}.csv`, text: csvOf([[...head, ...work.map(wordWork)], ...lines]) });
}

/** For a sheet that was lost, or never printed. Nobody who has used their card is disturbed. */
function UnusedCards({ group: { id, pupils } }: { group: Class }): VNode | null {
  const words = classText().unusedCards;
  const unused = pupils.filter((pupil) => !pupil.has_signed_in).map((pupil) => pupil.id);
  if (unused.length === 0) return null;
  return (
    <Asked words={words.confirm} send={() => replaceCards(id, unused)}>
      {words.offer({ count: unused.length })}
    </Asked>
  );
}
