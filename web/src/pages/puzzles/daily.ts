// The puzzle of the day, and the run of days on which the player has solved it.

import { stored } from "../../task/stored";
import { type Level, PUZZLES, type Puzzle } from "./puzzles";

/** Takes the place of an id in an address. */
export const DAILY = "daily";

const DAY_MS = 86_400_000;
const DAILY_LEVELS: readonly Level[] = ["easy", "medium", "hard"];

/** Ids are checksums, so their order mixes the levels. */
const ROTA = PUZZLES.filter(({ level }) => DAILY_LEVELS.includes(level)).sort((one, other) =>
  one.id < other.id ? -1 : 1,
);

/** The day on the player's own calendar, counted from 1970. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

export function puzzleOn(day: number): Puzzle {
  // A clock set before 1970 gives a negative day, which `at` counts from the end.
  return ROTA.at(day % ROTA.length) as Puzzle;
}

const count = (field: unknown): number => (Number.isSafeInteger(field) ? (field as number) : 0);

/** The last day that was solved, and how many in a row ended with it. */
const run = stored("daily-puzzle", ({ day, streak }) => ({
  day: count(day),
  streak: Math.max(count(streak), 0),
}));

export function isSolvedOn(day: number): boolean {
  return run.current.value.day === day;
}

/** A streak lives until a whole day is missed. */
export function streakOn(day: number): number {
  const last = run.current.value;
  return Math.abs(day - last.day) <= 1 ? last.streak : 0;
}

export function solveOn(day: number): void {
  run.update((last) => {
    // The calendar goes back a day for a traveller, or in a tab left open overnight.
    if (day === last.day || day === last.day - 1) return last;
    return { day, streak: day === last.day + 1 ? last.streak + 1 : 1 };
  });
}
