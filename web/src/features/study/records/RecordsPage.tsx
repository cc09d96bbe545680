// Takes a record, pasted or from a file, and leads to the review of one of its games.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { useTitle } from "../../../platform/navigation/title";
import type { RecordFile } from "../../../platform/rules/calls";
import { readRecords } from "../../../platform/rules/records";
import { Icon } from "../../../ui/widgets/Icon";
import { fieldsOf } from "../public/address";
import { wordAtLine } from "../public/fault-wording";
import { studiedOf } from "../public/studied";
import { GameList } from "./GameList";
import { keepFile, keptFile, typed } from "./opened";
import "./records.css";

const MOST_BYTES = 2 ** 20;
const MOST_FAULTS_SHOWN = 5;

type Opened = RecordFile | "tooLarge" | "unreadable" | null;

/** Pasted text and files take the same way, as bytes, since the reader finds the encoding itself. */
async function read(source: Blob): Promise<Opened> {
  keepFile(null);
  if (source.size > MOST_BYTES) return "tooLarge";
  const contents = await source.arrayBuffer().catch(() => null);
  if (!contents) return "unreadable";
  const bytes = new Uint8Array(contents);
  const file = readRecords(bytes);
  const [only, another] = file.games;
  // A review has no room for notes, so a game that has any gets the list, which offers both.
  if (only && !another && !only.annotated && !wordProblems(file)[0]) {
    go(addresses.reviewOf(fieldsOf(studiedOf(only))));
    return null;
  }
  keepFile(bytes);
  return file;
}

export function RecordsPage(): VNode {
  const words = studyText().records;
  const [earlier] = useState(keptFile);
  const [file, setFile] = useState<Opened>(earlier);
  const problems = wordProblems(file);

  async function open(source: Blob): Promise<void> {
    // A message that comes twice is then spoken twice.
    setFile(null);
    setFile(await read(source));
  }

  /** A text box would stall on so much, so it never gets it. */
  function refuseLongPaste(event: ClipboardEvent): void {
    if (new Blob([event.clipboardData?.getData("text") ?? ""]).size <= MOST_BYTES) return;
    event.preventDefault();
    setFile("tooLarge");
  }

  function openChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const chosen = input.files?.[0];
    // Cleared, it takes the same file again once that is mended.
    if (chosen) void open(chosen).then(() => (input.value = ""));
  }

  function openDropped(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const dropped = event.type === "drop" && event.dataTransfer.files[0];
    if (dropped) void open(dropped);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void open(new Blob([typed.value]));
  }

  useTitle(words.title);
  useEffect(() => {
    addEventListener("dragover", openDropped);
    addEventListener("drop", openDropped);
    return () => {
      removeEventListener("dragover", openDropped);
      removeEventListener("drop", openDropped);
    };
  }, []);

  return (
    <div class="column records">
      <h1>{words.title}</h1>
      <p class="muted">{words.lead}</p>
      <form class="card" onSubmit={submit}>
        <label class="button">
          <Icon name="upload" />
          {words.choose}
          {/* It accepts any type, since a phone greys out an ending that it does not know. */}
          <input class="unseen" type="file" onChange={openChosen} />
        </label>
        <label>
          {words.paste}
          <textarea
            rows={4}
            placeholder="1. c4-c5 c6xc4 2. c3xc5"
            spellcheck={false}
            autocapitalize="off"
            value={typed.value}
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
            onPaste={refuseLongPaste}
          />
        </label>
        {problems[0] && (
          <div class="alert" role="alert">
            {problems.map((problem) => (
              <p key={problem}>{problem}</p>
            ))}
          </div>
        )}
        <button type="submit" class="button primary">
          {words.read}
        </button>
      </form>
      {typeof file === "object" && file?.games[0] && (
        <GameList file={file} isNew={file !== earlier} takesFocus={!problems[0]} />
      )}
    </div>
  );
}

function wordProblems(file: Opened): string[] {
  const words = studyText().records;
  if (typeof file === "string") return [words[file]];
  if (!file) return [];
  const { games, broken, left_out: line } = file;
  if (games.length + broken.length === 0) return [words.empty];
  const problems = broken.slice(0, MOST_FAULTS_SHOWN).map(({ number, fault }) => {
    const cause = wordAtLine(fault);
    return games.length + broken.length > 1 ? words.inGame({ number, cause }) : cause;
  });
  const count = broken.length - problems.length;
  if (count > 0) problems.push(words.moreBroken({ count }));
  if (line) problems.push(words.leftOut({ line }));
  return problems;
}
