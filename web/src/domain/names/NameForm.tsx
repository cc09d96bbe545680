// The pasted list, and how it was read, to be mended before it is entered.

import { namesText } from "virtual:text/names";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import { IconButton } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { keepDraft } from "../site/drafts";
import { guardUnsaved } from "../site/unsaved";
import { type Entered, MOST_LETTERS, toldApart } from "./apart";
import { type Change, type Draft, EMPTY, restored, storable } from "./draft";
import { type Column, type Line, type List, readList } from "./read";
import "./names.css";

interface NameFormProps {
  /** The name under which the device keeps the list until it is sent. */
  keptAs: string;
  /** The names that are there already. */
  taken: string[];
  /** How many names it may submit. */
  most: number;
  submitLabel: string;
  onSubmit(names: string[]): Promise<void>;
}

type Shown = Omit<Line, "leftOut"> & { key: string; leftOut?: Line["leftOut"] | "byHand" };

/** A change goes by a line's text, so that it outlasts typing on other lines. */
function withChanges(lines: Line[], changes: Record<string, Change>): Shown[] {
  const seen = new Map<string, number>();
  return lines.map((line) => {
    const text = `${line.source}\n${line.name}`;
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const key = `${text}\n${seen.get(text)}`;
    return { ...line, ...changes[key], key };
  });
}

export function NameForm({ keptAs, taken, most, submitLabel, onSubmit }: NameFormProps): VNode {
  const [words, id, action] = [namesText(), useId(), useAction()];
  const [draft, setDraft] = useState(() => restored(keptAs));
  const { text, column, changes } = draft;
  const list = useMemo(() => readList(text, column), [text, column]);
  useEffect(() => (text ? guardUnsaved() : undefined), [text === ""]);

  const lines = withChanges(list?.lines ?? [], changes);
  const [kept, left] = [lines.filter((one) => !one.leftOut), lines.filter((one) => one.leftOut)];
  const entered = toldApart(kept, taken);
  const change = ({ key }: Shown, how: Change): void =>
    keep({ ...draft, changes: { ...changes, [key]: { ...changes[key], ...how } } });
  const write = (next: string): void => keep(next ? { ...draft, text: next } : EMPTY);

  function keep(next: Draft): void {
    setDraft(next);
    keepDraft(keptAs, storable(next));
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const wrong = event.currentTarget.querySelector<HTMLElement>("[aria-invalid=true]");
    if (wrong) wrong.focus();
    else {
      void action.run(async () => {
        await onSubmit(entered.map(({ name }) => name));
        write("");
      });
    }
  }

  return (
    <form class="name-list" onSubmit={submit}>
      <label for={id}>{words.label}</label>
      <small id={`${id}how`}>{words.how}</small>
      <textarea
        id={id}
        rows={5}
        value={text}
        readOnly={action.busy}
        spellcheck={false}
        autocomplete="off"
        aria-describedby={`${id}how`}
        onInput={(event) => write(event.currentTarget.value)}
      />
      {list && list.columns.length > 1 && (
        <ColumnChoice list={list} onChange={(next) => keep({ ...draft, column: next })} />
      )}
      <p role="status">{lines.length > 0 && words.count({ count: kept.length })}</p>
      {kept.length > 0 && (
        <ol class="names-read">
          {kept.map((line, index) => (
            <Kept
              key={line.key}
              number={index + 1}
              typed={line.name}
              entered={entered[index] as Entered}
              onChange={(how) => change(line, how)}
            />
          ))}
        </ol>
      )}
      {entered.some(({ mark }) => mark) && <small>{words.namesakes}</small>}
      {left.length > 0 && (
        <LeftOut lines={left} onTake={(line) => change(line, { leftOut: undefined })} />
      )}
      {(!list || kept.length > most) && (
        <p class="alert" role="alert">
          {list ? words.tooMany({ most, over: kept.length - most }) : words.tooLong}
        </p>
      )}
      <Alert failure={action.failure} />
      <button
        type="submit"
        class="button primary"
        disabled={action.busy || kept.length === 0 || kept.length > most}
      >
        {submitLabel}
      </button>
    </form>
  );
}

function ColumnChoice({ list, onChange }: { list: List; onChange(column: Column): void }): VNode {
  const words = namesText().column;
  return (
    <label class="names-column">
      {words.label}
      <select
        value={list.column}
        onChange={({ currentTarget: { value } }) => onChange(value === "all" ? value : +value)}
      >
        {list.columns.slice(0, 20).map(({ index, top }) => (
          <option key={index} value={index}>
            {words.one({ number: index + 1, top })}
          </option>
        ))}
        <option value="all">{words.all}</option>
      </select>
    </label>
  );
}

interface KeptProps {
  number: number;
  typed: string;
  entered: Entered;
  onChange(how: Change): void;
}

function Kept({ number, typed, entered: { name, mark, fault }, onChange }: KeptProps): VNode {
  const [words, id] = [namesText(), useId()];
  return (
    <li>
      <span aria-hidden="true">{t().number(number)}</span>
      <input
        value={typed}
        spellcheck={false}
        autocomplete="off"
        aria-label={words.name({ number })}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}mark ${id}fault`}
        onInput={(event) => onChange({ name: event.currentTarget.value })}
        // Enter ends the mending of one name, and must not send the whole list.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <b id={`${id}mark`}>{mark}</b>
      <IconButton
        icon="close"
        label={words.drop({ name })}
        onClick={() => onChange({ leftOut: "byHand" })}
      />
      <small id={`${id}fault`}>
        {fault === "long"
          ? words.faults.long({ most: MOST_LETTERS })
          : fault && words.faults[fault]}
      </small>
    </li>
  );
}

function LeftOut({ lines, onTake }: { lines: Shown[]; onTake(line: Shown): void }): VNode {
  const words = namesText().leftOut;
  return (
    <div class="names-left-out">
      <p>{words.title({ count: lines.length })}</p>
      <ul>
        {lines.map((line) => (
          <li key={line.key}>
            <span>
              <bdi>{line.source}</bdi>
              {line.leftOut && <small>{words[line.leftOut]}</small>}
            </span>
            <IconButton
              icon="add"
              label={words.take({ line: line.source })}
              onClick={() => onTake(line)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
