// The days of the daily puzzle, and the run of them on which the player has solved it.

import { days, mergeDays, readDays } from "../../../domain/player/progress/days";

/** Takes the place of an id in an address. */
export const DAILY = "daily";

const DAY_MS = 86_400_000;

/** The day on the player's own calendar, counted from 1970. */
export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/** The start of a day on the player's calendar. */
export function dateOf(day: number): Date {
  return new Date(1970, 0, 1 + day);
}

export function isSolvedOn(day: number): boolean {
  return days.current.value.runs.some(([first, last]) => first <= day && day <= last);
}

/** Whether the day's solution was shown before it was solved, so that it cannot count. */
export function isForfeitedOn(day: number): boolean {
  return days.current.value.seen.includes(day) && !isSolvedOn(day);
}

/** A streak lives until a whole day is missed. A traveller's calendar may be a day behind it. */
export function streakOn(day: number): number {
  const near = days.current.value.runs.filter(
    ([first, last]) => first <= day + 1 && last >= day - 1,
  );
  return Math.max(0, ...near.map(([first, last]) => last - first + 1));
}

export function seeSolutionOn(day: number): void {
  days.update((before) => mergeDays(before, readDays({ seen: day })));
}

/** Counts the puzzle of `day`. One that was opened before midnight may be finished after it. */
export function solveOn(day: number, today: number = day): void {
  if (day < today - 1 || days.latest().seen.includes(day)) return;
  days.update((before) => mergeDays(before, readDays({ day })));
}
