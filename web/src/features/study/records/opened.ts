// The record that was opened last, and the text that was typed. Both outlast Back and a reload.

import { signal } from "@preact/signals";
import type { RecordFile } from "../../../platform/rules/calls";
import { readRecords } from "../../../platform/rules/records";
import { recallForTab, rememberForTab } from "../../../platform/storage/storage";

export const typed = signal(recallForTab("record-text") ?? "");
typed.subscribe((text) => rememberForTab("record-text", text || null));

/** The file is stored as it came, a character for each byte, so that any release can read it. */
let file = recallForTab("record-file");

/** Keeps a file for the tab, or with null forgets it. */
export function keepFile(bytes: Uint8Array | null): void {
  file = bytes && Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  // If the new file does not fit in the storage, the old one must not come back in its place.
  rememberForTab("record-file", null);
  rememberForTab("record-file", file);
}

export function keptFile(): RecordFile | null {
  return file ? readRecords(Uint8Array.from(file, (byte) => byte.charCodeAt(0))) : null;
}
