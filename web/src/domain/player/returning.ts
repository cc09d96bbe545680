// Whether `/` is the visitor's own home. `boot` asks too, so this must run in any browser at all.

import { fieldsOf, recall } from "../../platform/storage/storage";

/** These are stored while somebody is signed in or has chosen a face, and by a game on the device. */
const TRACES = ["face", "zen-game", "local-game"] as const;
/** These may be stored with nothing in them. */
const PROGRESS = ["ladder", "lessons", "puzzles", "daily-puzzle"] as const;
/** A list with something in it, or a day on which a puzzle was solved. */
const NOT_EMPTY = /\[[^\]]|"day":[1-9]/;

/** Whether the visitor is signed in, shares the device, or has played or learnt something on it. */
export function isReturning(): boolean {
  const others = fieldsOf(recall("players")).members;
  return (
    (Array.isArray(others) && others.filter((one) => !one?.away || one.stays).length > 1) ||
    TRACES.some((key) => recall(key) !== null) ||
    PROGRESS.some((key) => NOT_EMPTY.test(recall(key) ?? ""))
  );
}

/** Whether an address's query asks for the front page's rules, whoever the visitor is. */
export function asksForRules(query: string): boolean {
  return /[?&]rules\b/.test(query);
}
