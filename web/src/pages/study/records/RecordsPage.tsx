// Takes a record, pasted or from a file, and leads to the review of one of its games.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n/catalogue";
import { readRecords } from "../../../rules/records";
import { addresses } from "../../../shell/addresses";
import { go } from "../../../shell/router";
import { useTitle } from "../../../shell/title";
import { Icon } from "../../../widgets/Icon";
import { lineOf } from "../address";
import { wordFault } from "../wording";
import { GameList } from "./GameList";
import { opened, picked, typed } from "./opened";
import "./records.css";

const MOST_BYTES = 2 ** 20;

/** Pasted text and files take the same way, as bytes, since the reader finds the encoding itself. */
async function open(source: Blob): Promise<void> {
  // A message that comes twice is then spoken twice.
  opened.value = null;
  const bytes = source.size > MOST_BYTES ? null : await source.arrayBuffer().catch(() => null);
  if (!bytes) {
    opened.value = source.size > MOST_BYTES ? "tooLarge" : "unreadable";
    return;
  }
  const file = readRecords(new Uint8Array(bytes));
  const [only, another] = file.games;
  if (only && !another && !file.fault) {
    picked.value = only;
    go(addresses.reviewOf(lineOf(only)));
  } else {
    opened.value = file;
  }
}

/** A text box would stall on so much, so it never gets it. */
function refuseLongPaste(event: ClipboardEvent): void {
  if (new Blob([event.clipboardData?.getData("text") ?? ""]).size <= MOST_BYTES) return;
  event.preventDefault();
  opened.value = "tooLarge";
}

function openChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
  const file = input.files?.[0];
  // Cleared, it takes the same file again once that is mended.
  if (file) void open(file).then(() => (input.value = ""));
}

function openDropped(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const file = event.type === "drop" && event.dataTransfer.files[0];
  if (file) void open(file);
}

function submit(event: Event): void {
  event.preventDefault();
  void open(new Blob([typed.value]));
}

export function RecordsPage(): VNode {
  const words = t().records;
  const file = opened.value;
  const trouble = wordTrouble();
  useTitle(words.title);
  useEffect(() => {
    const leaving = new AbortController();
    addEventListener("dragover", openDropped, { signal: leaving.signal });
    addEventListener("drop", openDropped, { signal: leaving.signal });
    return () => leaving.abort();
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
        {trouble && (
          <p class="alert" role="alert">
            {trouble}
          </p>
        )}
        <button type="submit" class="button primary">
          {words.read}
        </button>
      </form>
      {typeof file === "object" && file?.games[0] && <GameList file={file} />}
    </div>
  );
}

function wordTrouble(): string | undefined {
  const [file, words] = [opened.value, t().records];
  if (typeof file === "string") return words[file];
  if (file?.fault) return words.atLine(file.fault.at, wordFault(file.fault));
  return file?.games.length === 0 ? words.empty : undefined;
}
