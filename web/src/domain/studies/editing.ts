// What a player does to their studies. It all happens on the device, and is sent afterwards.

import { computed } from "@preact/signals";
import { newKey } from "../../platform/storage/roster";
import { copyOf, newStudy, type Study, shelf } from "./stored";

/** The server's limits. Sizes are in bytes of UTF-8. */
export const MOST = { studies: 100, bytes: 64 * 1024, bytesInAll: 512 * 1024 } as const;
export const MOST_STAMPS = 32;

/** What pasting may hide in a name, and the server would refuse. Bengali and Hindi need the joiners. */
const UNSEEN = /(?![\s\u200c\u200d])[\p{Cc}\p{Cf}]/gu;

export type Excess = "tooMany" | "tooLong" | "noRoom";
type Content = Pick<Study, "title" | "record">;

/** The latest first. */
export const studies = computed(() =>
  shelf.current.value.studies.filter(({ record }) => record).sort((a, b) => b.at - a.at),
);

export function studyAt(key: string): Study | undefined {
  return shelf.latest().studies.find((study) => study.key === key);
}

/** Puts these in the place of the study with this key. */
export function replace(key: string, ...next: Study[]): void {
  shelf.update(({ studies }) => ({
    studies: [...studies.filter((it) => it.key !== key), ...next],
  }));
}

export function bytesOf(record: string): number {
  return new TextEncoder().encode(record).length;
}

/** Whatever makes a study shorter is allowed, so that a player who is over a limit can get under it. */
function excessOf(record: string, before = ""): Excess | undefined {
  const held = shelf.latest().studies.filter((study) => study.record);
  const growth = bytesOf(record) - bytesOf(before);
  if (bytesOf(record) > MOST.bytes) return "tooLong";
  if (!before && held.length >= MOST.studies) return "tooMany";
  const inAll = held.reduce((sum, study) => sum + bytesOf(study.record), growth);
  return growth > 0 && inAll > MOST.bytesInAll ? "noRoom" : undefined;
}

export function addStudy({ title, record }: Content): Study | Excess {
  const [excess, study] = [excessOf(record), newStudy(title, record)];
  if (!excess) replace(study.key, study);
  return excess ?? study;
}

/**
 * Saves a record that was made from `opened`. If another tab or device has changed that record
 * meanwhile, the result is a copy. If one has deleted it, it comes back.
 */
export function saveRecord(opened: Study, record: string): Study | Excess {
  const now = studyAt(opened.key);
  if (now?.record === record) return now;
  const excess = excessOf(record, opened.record);
  if (excess) return excess;
  const isOvertaken = now?.record && now.record !== opened.record;
  const next = isOvertaken
    ? copyOf({ title: opened.title, record })
    : revised(now ?? { ...opened, link: null }, { title: now?.title || opened.title, record });
  replace(next.key, next);
  return next;
}

export function renameStudy(key: string, typed: string): void {
  const study = studyAt(key);
  const title = typed.replace(UNSEEN, "").replace(/\s+/g, " ").trim();
  if (!study?.record || !title) return;
  replace(key, revised(study, { ...study, title }));
}

export function deleteStudy(key: string): void {
  const study = studyAt(key);
  if (study?.sent || study?.stamps[1]) replace(key, revised(study, { title: "", record: "" }));
  else replace(key);
}

/** The next version. A stamp that never left the device is dropped, and the server's never is. */
function revised(study: Study, { title, record }: Content): Study {
  const earlier = study.stamps.slice(study.sent ? 0 : 1);
  const needed = earlier.filter((it, at) => at < MOST_STAMPS - 2 || it === study.kept?.stamp);
  return { ...study, title, record, stamps: [newKey(), ...needed], at: Date.now(), sent: false };
}
