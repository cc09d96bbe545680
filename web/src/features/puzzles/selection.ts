// Which puzzle comes next: the level that the player's results call for, within a theme if one is chosen.

import { timeAfter } from "../../domain/player/progress/order";
import { puzzleLevel } from "../../domain/player/progress/puzzle-level";
import { addresses } from "../../platform/navigation/addresses";
import {
  firstUnsolved,
  LEVELS,
  type Level,
  PUZZLES,
  type Puzzle,
  puzzleAfter,
  solved,
} from "./puzzles";
import { hasTheme, type Theme } from "./themes";

/** So many clean solutions in a row lead a level up, and so many misses a level down. */
const RUN_UP = 3;
const RUN_DOWN = 2;

const { current, update } = puzzleLevel;

/** The level that suits the player. With no results yet, it is that of the hardest puzzle solved. */
export function playersLevel(): Level {
  const hardest = (): Puzzle | undefined => PUZZLES.filter(({ id }) => solved.has(id)).at(-1);
  const reached = LEVELS.find((level) => level === current.value.level);
  return reached ?? hardest()?.level ?? LEVELS[0];
}

/** Stores the level as it is, so that solving the day's puzzle, which may be far harder, cannot move it. */
export function holdLevel(): void {
  if (!current.peek().level) update((before) => ({ ...before, level: playersLevel() }));
}

/** Counts a first attempt. It is clean if the puzzle was solved with no hint and no wrong move. */
export function countResult({ id, level }: Puzzle, clean: boolean): void {
  if (solved.has(id)) return;
  update((before) => {
    if (before.last === id) return before;
    const earlier = before.level === level ? before.run : 0;
    const run = clean ? Math.max(earlier, 0) + 1 : Math.min(earlier, 0) - 1;
    const shift = run >= RUN_UP ? 1 : run <= -RUN_DOWN ? -1 : 0;
    const next = LEVELS[LEVELS.indexOf(level) + shift] ?? level;
    return { level: next, run: shift === 0 ? run : 0, last: id, at: timeAfter(before.at) };
  });
}

export function puzzlesWith(theme: Theme): Puzzle[] {
  return PUZZLES.filter((puzzle) => hasTheme(puzzle, theme));
}

/**
 * An unsolved puzzle as near to the player's level as there is, and the easier of two as near.
 * After a puzzle that was not the last one counted, its own level is kept.
 */
export function nextPuzzle(theme?: Theme, after?: Puzzle): Puzzle | undefined {
  const level = after && after.id !== current.value.last ? after.level : playersLevel();
  const among = theme ? puzzlesWith(theme) : PUZZLES;
  const gap = (other: Level): number => Math.abs(LEVELS.indexOf(other) - LEVELS.indexOf(level));
  for (const near of [...LEVELS].sort((one, other) => gap(one) - gap(other))) {
    const puzzles = among.filter((puzzle) => puzzle.level === near);
    const next = after?.level === near ? puzzleAfter(after, puzzles) : firstUnsolved(puzzles);
    if (next) return next;
  }
  return undefined;
}

export function addressOfPuzzle({ id }: Puzzle, theme?: Theme): string {
  return addresses.puzzle(id) + (theme ? `?theme=${theme}` : "");
}
