// The level of puzzle that the player's latest results call for.

import { stored, wholeNumber } from "../../../platform/storage/stored";
import { byTime } from "./order";

interface PuzzleLevel {
  /** Empty before the first result. */
  level: string;
  /** The clean solutions in a row at that level, or below zero the misses. */
  run: number;
  /** The puzzle that was counted last, so that trying it again adds nothing. */
  last: string;
  /** When that was, in milliseconds since 1970. */
  at: number;
}

export const puzzleLevel = stored(
  "puzzle-level",
  ({ level, run, last, at }): PuzzleLevel => ({
    level: typeof level === "string" ? level : "",
    run: wholeNumber(run),
    last: typeof last === "string" ? last : "",
    at: wholeNumber(at),
  }),
);

/** The later one. It says how the player is doing now, so the other has nothing to add. */
export function mergePuzzleLevels(one: PuzzleLevel, other: PuzzleLevel): PuzzleLevel {
  return byTime(one, other) < 0 ? other : one;
}
