// The operator's announcement, or word of a planned stop, on every page.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { API_ROOT } from "../../platform/api/client";
import { noteEdition } from "../../platform/api/edition";
import { startPolling } from "../../platform/api/polling";
import { deadline } from "../../platform/api/timing";
import { t } from "../../platform/language/catalogue";
import { recall, remember } from "../../platform/storage/storage";
import { IconButton } from "../../ui/widgets/Icon";

const POLL_MS = 20_000;

export const siteNotice = signal({ announcement: null as string | null, stopping: false });

/** The text that the player has put away. */
const read = signal(recall("read-notice"));

function markRead(text: string | null): void {
  read.value = text;
  // A stop may be called off and planned again while this page is closed.
  remember("read-notice", siteNotice.value.stopping ? null : text);
}

function textOf({ announcement, stopping }: typeof siteNotice.value): string {
  return [announcement, stopping && t().failures.stopping].filter(Boolean).join(" ");
}

/** It goes past the API's client, since a failure here is not worth telling the player of. */
export async function readNotice(): Promise<void> {
  const response = await fetch(`${API_ROOT}/notice`, { signal: deadline(POLL_MS) });
  noteEdition(response);
  if (!response.ok) return;
  siteNotice.value = await response.json();
  // The same words must be shown again if they come back.
  if (read.value && read.value !== textOf(siteNotice.value)) markRead(null);
}

export function SiteNotice(): VNode | null {
  useEffect(() => startPolling({ everyMs: POLL_MS, send: readNotice, onAnswer() {} }), []);
  const text = textOf(siteNotice.value);
  if (!text || text === read.value) return null;
  return (
    <div class="toast announcement">
      <p dir="auto">{text}</p>
      <IconButton icon="close" label={t().site.close} onClick={() => markRead(text)} />
    </div>
  );
}
