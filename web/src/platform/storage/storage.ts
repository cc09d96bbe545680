// What is kept on the device, or for one tab. Where a browser forbids storage, it lasts for the visit.

/** Players' browsers hold these, so a key keeps its name and its meaning for good. */
type Key =
  | "muted"
  | "minutes"
  | "zen-level"
  | "zen-side"
  | "one-clock"
  | "rated-only"
  | "friendly"
  | "language"
  | "local-game"
  | "greetings-muted"
  | "lessons"
  | "puzzles"
  | "daily-puzzle"
  | "mistakes"
  | "puzzle-level"
  | "ladder"
  | "progress"
  | "face"
  | "notifications"
  | "read-notice"
  | "unsent-move"
  | "tab-message";

type TabKey =
  | "return"
  | "activity"
  | "recovery-code"
  | "record-text"
  | "record-file"
  | "flipped"
  | "watch-limit";

/** What a player would be sorry to lose. */
const PRECIOUS: readonly Key[] = [
  "local-game",
  "lessons",
  "puzzles",
  "daily-puzzle",
  "mistakes",
  "ladder",
];

export function recall(key: Key): string | null {
  return read("localStorage", key);
}

/** Stores the value, or with null removes it. */
export function remember(key: Key, value: string | null): void {
  write("localStorage", key, value);
  if (PRECIOUS.includes(key)) askToPersist();
}

/** What this tab stored. It outlasts a reload, and goes when the tab is closed. */
export function recallForTab(key: TabKey): string | null {
  return read("sessionStorage", key);
}

export function rememberForTab(key: TabKey, value: string | null): void {
  write("sessionStorage", key, value);
}

/** The fields of a stored JSON object, still to be checked. Anything else has none. */
export function fieldsOf(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}

type Area = "localStorage" | "sessionStorage";

function read(area: Area, key: string): string | null {
  try {
    return globalThis[area].getItem(`guti.${key}`);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, value: string | null): void {
  try {
    if (value === null) globalThis[area].removeItem(`guti.${key}`);
    else globalThis[area].setItem(`guti.${key}`, value);
  } catch {
    // The value still holds in memory.
  }
}

let askedToPersist = false;

/** Safari clears a site's storage after seven days without a visit, unless it has agreed not to. */
function askToPersist(): void {
  // Firefox would put a question over the board, and it clears storage only when the disk is full.
  if (askedToPersist || /Firefox/.test(globalThis.navigator?.userAgent)) return;
  askedToPersist = true;
  globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}
