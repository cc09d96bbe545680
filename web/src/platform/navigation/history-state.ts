// What a page keeps with its entry in the browser's history, which outlasts Back and a reload.

type Key =
  "rows" | "scroll" | "search" | "local-set-up" | "local-game" | "drill" | "exercise" | "board";

/** What was kept, still to be checked. */
export function recallForEntry(key: Key): unknown {
  return history.state?.[key];
}

export function rememberForEntry(key: Key, value: unknown): void {
  history.replaceState({ ...history.state, [key]: value }, "");
}

/** A number that was kept, or else 0. */
export function countForEntry(key: Key): number {
  const count = recallForEntry(key);
  return typeof count === "number" ? count : 0;
}
