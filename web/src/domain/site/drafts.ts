// What a player has entered and not yet sent, kept so that it outlasts a tab that is killed.
// It may name children, so it goes at sign-out.

import { fieldsOf, recall, remember } from "../../platform/storage/storage";
import { hasHandedOver } from "../player/handing-over";

/** Whatever was kept, still to be checked. */
export function draftOf(name: string): unknown {
  return fieldsOf(recall("drafts"))[name];
}

/** The start of the name of a tournament's results. */
export const RESULTS = "results ";

/** What may wait for a player whose sign-in has ended, as it is stored. Results name nobody. */
export function resultDraftsOf(owner: string): string | null {
  const all = Object.entries(fieldsOf(recall("drafts", owner)));
  const results = all.filter(([name]) => name.startsWith(RESULTS));
  return results.length > 0 ? JSON.stringify(Object.fromEntries(results)) : null;
}

/** Keeps a value beside those of other tabs, or with none drops it. */
export function keepDraft(name: string, value?: unknown): void {
  if (hasHandedOver()) return;
  const text = JSON.stringify({ ...fieldsOf(recall("drafts")), [name]: value });
  remember("drafts", text === "{}" ? null : text);
}
