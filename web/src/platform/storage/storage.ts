// What is kept on the device, or for one tab. Where a browser forbids storage, it lasts for the visit.
//
// Nearly all of it has an owner: one of the device's players. A page is loaded for one of them, and
// reaches only what is theirs. Browsers hold these keys, so each keeps its name and meaning for good.

const DEVICE_KEYS = ["players", "muted", "read-notice", "tab-message"] as const;

/** What a player would be sorry to lose. */
const PRECIOUS = [
  "zen-game",
  "local-game",
  "finished-games",
  "lessons",
  "puzzles",
  "daily-puzzle",
  "mistakes",
  "ladder",
  "feats",
  "studies",
  "studied",
] as const;

export const OWN_KEYS = [
  ...PRECIOUS,
  "puzzle-level",
  "progress",
  "review",
  "review-place",
  "face",
  "language",
  "minutes",
  "device-minutes",
  // Only earlier releases set it. It is listed so that it is erased with its player.
  "zen-level",
  "zen-side",
  "one-clock",
  "rated-only",
  "friendly",
  "theme",
  "notation",
  "quiet-zen",
  "only-move",
  "greetings-muted",
  "notifications",
  "analysis",
  "study-places",
  "work",
  "work-studies",
  "running-game",
  "unsent-move",
  "unsent-resignation",
  "drafts",
] as const;

export type Key = (typeof OWN_KEYS | typeof DEVICE_KEYS)[number];

/** These pass from one player to the next, with the tab. */
const SHARED_TAB_KEYS = ["scanned-card", "new-cards", "return", "signed-out"] as const;

type TabKey =
  | (typeof SHARED_TAB_KEYS)[number]
  | "activity"
  | "recovery-code"
  | "record-text"
  | "record-file"
  | "flipped"
  | "watch-limit";

/** The key of the player whose turn it is with the device. The first player's is empty. */
export function currentKey(): string {
  const { current } = fieldsOf(read("localStorage", "guti.players"));
  return typeof current === "string" ? current : "";
}

/** The player for whom this page was loaded. What it stores is theirs, whoever has the device now. */
export const OWNER = currentKey();

/** The name under which the browser has a value, and tells other tabs of it. */
export function nameOf(key: Key | TabKey, owner: string = OWNER): string {
  return !owner || isShared(key) ? `guti.${key}` : `guti.${owner}.${key}`;
}

function isShared(key: string): boolean {
  return [...DEVICE_KEYS, ...SHARED_TAB_KEYS].some((shared) => shared === key);
}

function isRemoved(): boolean {
  const { members } = fieldsOf(recall("players"));
  const isListed = Array.isArray(members) && members.some((one) => one?.key === OWNER);
  return !isListed && currentKey() !== OWNER;
}

export function recall(key: Key, owner: string = OWNER): string | null {
  return read("localStorage", nameOf(key, owner));
}

/** Stores the value, or with null removes it. */
export function remember(key: Key, value: string | null, owner: string = OWNER): void {
  // A page saves its game as it closes, which may be after its player was removed in another tab.
  if (value && owner === OWNER && !isShared(key) && isRemoved()) return;
  write("localStorage", nameOf(key, owner), value);
  if (value && PRECIOUS.some((precious) => precious === key)) askToPersist();
}

/** Whether storage is allowed, and has room for another player. */
export function canStore(): boolean {
  const probe = " ".repeat(1000);
  remember("tab-message", probe);
  const isStored = recall("tab-message") === probe;
  remember("tab-message", null);
  return isStored;
}

/** What this tab stored. It outlasts a reload, and goes when the tab is closed. */
export function recallForTab(key: TabKey): string | null {
  return read("sessionStorage", nameOf(key));
}

export function rememberForTab(key: TabKey, value: string | null): void {
  write("sessionStorage", nameOf(key), value);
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

function read(area: Area, name: string): string | null {
  try {
    return globalThis[area].getItem(name);
  } catch {
    return null;
  }
}

function write(area: Area, name: string, value: string | null): void {
  try {
    if (value === null) globalThis[area].removeItem(name);
    else globalThis[area].setItem(name, value);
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
