// Brings the device's studies and the server's into step. Nothing that was typed is ever dropped.
//
// The player may edit while a request is under way, so each step reads the device again after it.

import { signal } from "@preact/signals";
import { answerOf, api, type Failure, failureOf, isFinal } from "../../platform/api/client";
import type { components } from "../../platform/api/schema";
import { MOST_STAMPS, replace, studyAt } from "./editing";
import { copyOf, isUnsent, type Study, shelf } from "./stored";

type Summary = components["schemas"]["StudySummary"];

/** Why the server will not take a study, by its key. It stays on the device, and is tried again. */
export const refusals = signal<Record<string, Failure | undefined>>({});

/** Deletions go first, since they make room. */
export async function sendUnsent(id: string): Promise<void> {
  const unsent = shelf.latest().studies.filter((study) => isUnsent(study, id));
  for (const { key } of unsent.sort((a, b) => a.record.length - b.record.length)) {
    let refusal: Failure | undefined;
    try {
      await send(key, id);
    } catch (error) {
      if (!isFinal(error) || error.code === "other-player" || error.status === 401) throw error;
      if (error.code === "study-changed") await fetchStudy(key, id);
      else refusal = error.code;
    }
    refusals.value = { ...refusals.peek(), [key]: refusal };
  }
}

async function send(key: string, by: string): Promise<void> {
  const study = studyAt(key);
  if (!study) return;
  const { title, record, stamps } = study;
  const [path, stamp = ""] = [{ key }, stamps[0]];
  if (!study.sent) amend(key, { sent: true });
  if (!record) {
    const query = { seen: stamps.join() };
    await answerOf(api.DELETE("/me/studies/{key}", { params: { path, query } }));
    if (studyAt(key)?.stamps[0] === stamp) replace(key);
    return;
  }
  const body = { title, record, stamps };
  const saved = await answerOf(api.PUT("/me/studies/{key}", { params: { path }, body }));
  // Another tab may have put a later version there.
  if (studyAt(key)?.stamps.includes(stamp)) amend(key, { kept: { stamp, by } });
  await follow(saved, by);
}

/** Fetches what the player's other devices have done. */
export async function fetchChanged(id: string): Promise<void> {
  const { studies: listed } = await answerOf(api.GET("/me/studies"));
  // A deletion would be listed, so the server has lost these, as it does if a backup is restored.
  for (const { key, kept } of shelf.latest().studies) {
    if (kept && !listed.some((theirs) => theirs.key === key)) amend(key, { kept: undefined });
  }
  for (const theirs of listed) await follow(theirs, id);
}

async function follow(theirs: Summary, id: string): Promise<void> {
  const { key, stamp, deleted } = theirs;
  const own = studyAt(key);
  if (own) noteSharing(theirs);
  if (own ? isUnsent(own, id) : deleted) return;
  if (own && own.stamps.indexOf(stamp) > 0) amend(key, { kept: undefined });
  else if (deleted) replace(key);
  else if (own?.stamps[0] !== stamp) await fetchStudy(key, id);
}

export function noteSharing({ key, link, removed }: Summary): void {
  const own = studyAt(key);
  if (own?.link !== link || own?.removed !== removed) amend(key, { link, removed });
}

/** Takes the server's version. What the device has that is not in it becomes a copy. */
async function fetchStudy(key: string, by: string): Promise<void> {
  const request = answerOf(api.GET("/me/studies/{key}", { params: { path: { key } } }));
  const theirs = await request.catch((error: unknown) => {
    if (failureOf(error) !== "study-not-found") throw error;
  });
  const own = studyAt(key);
  if (!theirs || own?.stamps.includes(theirs.stamp)) return;
  const { title, record, stamps, stamp, link, removed } = theirs;
  const at = Date.parse(theirs.saved_at);
  const taken = { key, title, record, stamps, at, link, removed, sent: true, kept: { stamp, by } };
  // So many versions may have come since that theirs no longer lists ours.
  const isLongPast = own && !isUnsent(own, by) && stamps.length >= MOST_STAMPS - 1;
  const isSame = own?.record === record && own.title === title;
  const isHeld = !own?.record || isSame || isLongPast || stamps.includes(own.stamps[0] ?? "");
  replace(key, taken, ...(isHeld ? [] : [copyOf(own)]));
}

function amend(key: string, fields: Partial<Study>): void {
  const study = studyAt(key);
  if (study) replace(key, { ...study, ...fields });
}
