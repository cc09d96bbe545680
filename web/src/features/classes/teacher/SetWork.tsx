// Setting work, and who has done each piece of it.

import { classText } from "virtual:text/class";
import { pupilText } from "virtual:text/pupil";
import type { VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { studies } from "../../../domain/studies/editing";
import { followStudies, sendNow } from "../../../domain/studies/sync";
import { answerOf, api } from "../../../platform/api/client";
import { LEVELS } from "../../../platform/api/levels";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Asked } from "../../../ui/widgets/Asked";
import { useAction } from "../../../ui/widgets/action";
import { Choice } from "../../../ui/widgets/Choice";
import { Icon } from "../../../ui/widgets/Icon";
import { Alert } from "../../../ui/widgets/Notice";
import { LESSON_NAMES } from "../../learn/public/titles";
import { countWith, LISTED_THEMES } from "../../puzzles/public/counting";
import { MOST, type Work } from "../types";
import { ICONS, subjectName, wordWork } from "../work";
import type { Followed } from "./followed";
import { type Row, rowsOf } from "./table";

const SUBJECTS = { lesson: LESSON_NAMES, puzzles: LISTED_THEMES, level: LEVELS };
const KINDS = Object.keys(ICONS) as Work["kind"][];
const COUNTS = [1, 2, 3, 5, 10, 15, 20, 30, 50, MOST.puzzles];

export function SetWork({ group, change }: Followed): VNode {
  const rows = useMemo(() => rowsOf(group), [group]);
  const pieces = group.work.map((work, index) => (
    <Piece key={work.number} {...{ group, change, work, rows, index }} />
  ));
  return (
    <div class="side-by-side">
      <section class="card panel screen-only">
        <h2>{classText().work.title}</h2>
        {group.work.length < MOST.work ? (
          <NewWork {...{ group, change }} />
        ) : (
          <p>{classText().limits(MOST)}</p>
        )}
      </section>
      <div>{pieces.length > 0 ? pieces.reverse() : <p class="muted">{pupilText().noWork}</p>}</div>
    </div>
  );
}

function NewWork({ group, change }: Followed): VNode {
  const words = classText().work;
  const [kind, setKind] = useState<Work["kind"]>("lesson");
  const [picked, setPicked] = useState<string>();
  const [wanted, setWanted] = useState(5);
  const own = studies.value.filter(({ removed }) => !removed);
  const subjects: readonly string[] = kind === "study" ? own.map(({ key }) => key) : SUBJECTS[kind];
  const subject = subjects.find((one) => one === picked) ?? subjects[0] ?? "";
  const theme = kind === "puzzles" && LISTED_THEMES.find((one) => one === subject);
  // More than the theme has could never be done.
  const most = theme ? countWith(theme) : 1;
  const counts = COUNTS.filter((one) => one <= most);
  const count = counts.filter((one) => one <= wanted).at(-1) ?? 1;
  const isSet = group.work.some(
    (one) =>
      one.kind === kind &&
      (one.study?.key ?? one.subject) === subject &&
      (!theme || one.count === count),
  );
  const action = useAction();
  useEffect(() => (kind === "study" ? followStudies() : undefined), [kind]);

  async function send(): Promise<void> {
    if (kind === "study") await sendNow(subject);
    const body = theme ? { kind, subject, count } : { kind, subject };
    const params = { path: { id: group.id } };
    return change(answerOf(api.POST("/classes/{id}/work", { params, body })));
  }

  return (
    <div class="account-form new-work">
      <Choice legend={words.kind} kind="work-kinds" values={KINDS} value={kind} onChange={setKind}>
        {(one) => (
          <>
            <Icon name={ICONS[one]} />
            {words.kinds[one]}
          </>
        )}
      </Choice>
      {subject && (
        <Select label={words.subjects[kind]} values={subjects} value={subject} onChange={setPicked}>
          {(one) =>
            (kind === "study" && own.find(({ key }) => key === one)?.title) ||
            subjectName(kind, one)
          }
        </Select>
      )}
      {theme && (
        <Select label={words.count} values={counts} value={count} onChange={setWanted}>
          {t().number}
        </Select>
      )}
      {kind === "study" ? (
        <small>
          {subject ? words.study.about : words.study.none}{" "}
          <a href={addresses.studies}>{words.study.list}</a>
        </small>
      ) : (
        <small>{words.earlier}</small>
      )}
      <Alert failure={action.failure} />
      <button
        type="button"
        class="button primary"
        aria-disabled={action.busy || isSet || !subject}
        onClick={() => isSet || !subject || action.run(send)}
      >
        {isSet ? words.isSet : words.submit}
      </button>
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  children(value: Value): string;
}

function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { label, values, value, onChange, children } = props;
  const id = useId();
  return (
    <>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}
      >
        {values.map((one) => (
          <option key={one} value={one}>
            {children(one)}
          </option>
        ))}
      </select>
    </>
  );
}

type PieceProps = Followed & { work: Work; rows: readonly Row[]; index: number };

function Piece({ group, change, work, rows, index }: PieceProps): VNode {
  const { work: words, keep } = classText();
  const done = rows.filter((row) => row.work[index]?.isDone);
  const params = { path: { id: group.id, number: work.number } };
  const remove = (): Promise<void> =>
    change(answerOf(api.DELETE("/classes/{id}/work/{number}", { params })));
  const names = (title: string, some: readonly Row[]): VNode | null =>
    some.length === 0 ? null : (
      <p>
        <b>{title}</b> <bdi translate={false}>{some.map(({ pupil }) => pupil.name).join(", ")}</bdi>
      </p>
    );
  return (
    <details class="card set-work">
      <summary>
        <b>{wordWork(work)}</b>{" "}
        <small>
          {words.doneBy({ done: done.length, count: rows.length })} ·{" "}
          {t().date(new Date(work.set_at))}
        </small>
        <Icon name="next" />
        <i style={{ "--share": done.length / Math.max(rows.length, 1) }} />
      </summary>
      {work.study && (
        <p>
          <a href={addresses.study(work.subject)}>{words.study.open}</a>
        </p>
      )}
      {names(words.have, done)}
      {names(
        words.haveNot,
        rows.filter((row) => !done.includes(row)),
      )}
      <Asked words={{ ...words.remove, no: keep }} send={remove}>
        {words.remove.yes}
      </Asked>
    </details>
  );
}
