// Giving the player a file.

import { signal } from "@preact/signals";
import { isInApp } from "./in-app";

export interface TextFile {
  name: string;
  text: string;
}

/** Without a byte-order mark, some phones read Bengali and Hindi in the wrong encoding. */
const MARK = "\uFEFF";
/** Long enough for a browser that first asks where to save. */
const KEPT_MS = 600_000;

/** A file that this browser cannot save, and which is shown to be copied instead. */
export const fileToCopy = signal<TextFile | null>(null);

/** Downloads a file that the server has. */
export function saveAddress(address: string, name: string): void {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

/** Saves text that was made on the device, or shows it to be copied. */
export function saveText(file: TextFile): void {
  if (!canSave()) {
    fileToCopy.value = file;
    return;
  }
  const isPlain = file.name.endsWith(".txt");
  // With a type of text, some browsers add `.txt` to the name.
  const type = isPlain ? "text/plain" : "application/octet-stream";
  saveFile(new File([isPlain ? MARK : "", file.text], file.name, { type }));
}

/** It works only where `canSave` says so. */
export function saveFile(file: File): void {
  const address = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(address), KEPT_MS);
  saveAddress(address, file.name);
}

/** A browser inside another app ignores a download from a `blob:` address, and reports nothing. */
export function canSave(): boolean {
  return !isInApp();
}
