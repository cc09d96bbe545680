// The puzzle of the day, and the run of days on which the player has solved it.

import { stored } from "../../task/stored";
import { type Level, PUZZLES, type Puzzle } from "./puzzles";

/** Takes the place of an id in an address. */
export const DAILY = "daily";

const DAY_MS = 86_400_000;
const DAILY_LEVELS: readonly Level[] = ["easy", "medium", "hard"];

/** Ids are checksums, so their order mixes the levels. */
const SCHEDULE = PUZZLES.filter(({ level }) => DAILY_LEVELS.includes(level)).sort((one, other) =>
  one.id < other.id ? -1 : 1,
);

/** The day on the player's own calendar, counted from 1970. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** The start of a day on the player's calendar. */
export function dateOf(day: number): Date {
  return new Date(1970, 0, 1 + day);
}

export function puzzleOn(day: number): Puzzle {
  // A clock set before 1970 gives a negative day, which `at` counts from the end.
  return SCHEDULE.at(day % SCHEDULE.length) as Puzzle;
}

const count = (field: unknown): number => (Number.isSafeInteger(field) ? (field as number) : 0);

/** The last day that was solved, how many in a row ended with it, and the last whose solution was seen. */
const progress = stored("daily-puzzle", ({ day, streak, seen }) => ({
  day: count(day),
  streak: Math.max(count(streak), 0),
  seen: count(seen),
}));

export function isSolvedOn(day: number): boolean {
  return progress.current.value.day === day;
}

/** Whether the day's solution was shown before it was solved, so that it cannot count. */
export function isForfeitedOn(day: number): boolean {
  return progress.current.value.seen === day && !isSolvedOn(day);
}

/** A streak lives until a whole day is missed. */
export function streakOn(day: number): number {
  const last = progress.current.value;
  return Math.abs(day - last.day) <= 1 ? last.streak : 0;
}

export function seeSolutionOn(day: number): void {
  progress.update((last) => ({ ...last, seen: day }));
}

/** Counts the puzzle of `day`. One that was opened before midnight may be finished after it. */
export function solveOn(day: number, today: number = day): void {
  progress.update((last) => {
    // The calendar goes back a day for a traveller, or in a tab left open overnight.
    const counted = day === last.day || day === last.day - 1;
    if (counted || day === last.seen || day < today - 1) return last;
    return { ...last, day, streak: day === last.day + 1 ? last.streak + 1 : 1 };
  });
}
