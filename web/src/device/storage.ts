// Settings kept on the device. Where a browser forbids storage, they last for the visit.

/** Players' browsers hold these, so a key keeps its name and its meaning for good. */
type Key =
  | "muted"
  | "minutes"
  | "language"
  | "local-game"
  | "greetings-muted"
  | "lessons"
  | "puzzles"
  | "daily-puzzle";

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(`guti.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`guti.${key}`, value);
  } catch {
    // The setting still holds in memory.
  }
}
