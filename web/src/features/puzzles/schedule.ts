// Which puzzle each day has.

import { type Level, PUZZLES, type Puzzle } from "./puzzles";

const DAILY_LEVELS: readonly Level[] = ["easy", "medium", "hard"];

/** Ids are checksums, so their order mixes the levels. */
const SCHEDULE = PUZZLES.filter(({ level }) => DAILY_LEVELS.includes(level)).sort((one, other) =>
  one.id < other.id ? -1 : 1,
);

export function puzzleOn(day: number): Puzzle {
  // A clock set before 1970 gives a negative day, which `at` counts from the end.
  return SCHEDULE.at(day % SCHEDULE.length) as Puzzle;
}
