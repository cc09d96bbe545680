// Whether the server has all of a player's progress.

import { signal } from "@preact/signals";
import { type Member, player } from "../../../platform/storage/roster";
import { fieldsOf, recall, remember } from "../../../platform/storage/storage";
import { FORMAT } from "../../../platform/storage/stored";
import { checksumOf } from "./checksum";
import { type Parts, partsOf, partsOnDevice } from "./parts";

/** Grows whenever the server is found to have it all. */
export const saves = signal(0);

/** A guest whose sign-in is lost becomes another guest, for whom nothing has been saved. */
function stampOf({ known }: Member, parts: Parts): string {
  return checksumOf(JSON.stringify([known?.id, parts]));
}

/** Whether this page's player, or another, has progress that the server may lack. */
export function isSaveDue(other?: Member): boolean {
  const [member, parts] = other ? [other, partsOf(other.key)] : [player.peek(), partsOnDevice()];
  const { saved } = fieldsOf(recall("progress", member.key));
  return Object.keys(parts).length > 0 && saved !== stampOf(member, parts);
}

export function noteSaved(parts: Parts): void {
  remember("progress", JSON.stringify({ format: FORMAT, saved: stampOf(player.peek(), parts) }));
  saves.value = saves.peek() + 1;
}
