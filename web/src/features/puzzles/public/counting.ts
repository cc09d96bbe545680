// Counting somebody's solved puzzles, in all and by theme.

import { addresses } from "../../../platform/navigation/addresses";
import { PUZZLES, type Puzzle } from "../puzzles";
import { hasTheme, type Theme } from "../themes";

export { LISTED_THEMES, THEMES, type Theme } from "../themes";

/** Names that are no puzzle's do not count. */
export function countSolved(ids: ReadonlySet<string>, theme?: Theme): number {
  const counts = (puzzle: Puzzle): boolean =>
    ids.has(puzzle.id) && (!theme || hasTheme(puzzle, theme));
  return PUZZLES.filter(counts).length;
}

export function countWith(theme: Theme): number {
  return PUZZLES.filter((puzzle) => hasTheme(puzzle, theme)).length;
}

/** It leads on to the player's next puzzle of the theme. */
export function addressOfTheme(theme: string): string {
  return `${addresses.puzzles}?theme=${encodeURIComponent(theme)}`;
}
