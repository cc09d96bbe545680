// The days on which the daily puzzle was solved, and those on which its solution was shown.

import { type Fields, listOf, stored, wholeNumber } from "../../../platform/storage/stored";

const RUNS_KEPT = 200;
const SEEN_KEPT = 10;

/** Solved days in a row, counted from 1970. */
type Run = readonly [first: number, last: number];

interface Days {
  /** Oldest first, with a gap after each. Another device may yet fill one. */
  runs: Run[];
  seen: number[];
}

export const days = stored("daily-puzzle", readDays);

/** The first release stored only the last run, as its last `day` and its length, `streak`. */
export function readDays({ runs, day, streak, seen }: Fields): Days {
  const last = wholeNumber(day);
  const lastRun = last === 0 ? [] : [[last - Math.max(wholeNumber(streak), 1) + 1, last]];
  const shown = [seen].flat().map(wholeNumber);
  return daysOf([...listOf(runs), ...lastRun].filter(isRun), shown.filter(Boolean));
}

export function mergeDays(one: Days, other: Days): Days {
  return daysOf([...one.runs, ...other.runs], [...one.seen, ...other.seen]);
}

function isRun(value: unknown): value is Run {
  const isPair = Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);
  return isPair && value[0] <= value[1];
}

function daysOf(solved: Run[], seen: number[]): Days {
  const runs: [number, number][] = [];
  for (const [first, last] of solved.sort(([one], [other]) => one - other)) {
    const before = runs.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else runs.push([first, last]);
  }
  return {
    runs: runs.slice(-RUNS_KEPT),
    seen: [...new Set(seen)].sort((one, other) => one - other).slice(-SEEN_KEPT),
  };
}
