// What a page keeps with its entry in the browser's history, which outlasts Back and a reload.
// An entry outlasts a switch of players too, so each value is under its owner's key.

import { OWNER } from "../storage/storage";

type Key =
  "rows" | "scroll" | "search" | "local-set-up" | "local-game" | "drill" | "exercise" | "board";

/** What was kept, still to be checked. */
export function recallForEntry(key: Key): unknown {
  return history.state?.[OWNER + key];
}

export function rememberForEntry(key: Key, value: unknown): void {
  history.replaceState({ ...history.state, [OWNER + key]: value }, "");
}

/** A number that was kept, or else 0. */
export function countForEntry(key: Key): number {
  const count = recallForEntry(key);
  return typeof count === "number" ? count : 0;
}
