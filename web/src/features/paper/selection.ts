// Which puzzles go on the sheets. The address says it all, so the same link prints the same again.

import {
  LEVELS,
  type Level,
  PUZZLES,
  type Puzzle,
  puzzlesWith,
  THEMES,
  type Theme,
} from "../puzzles/public/collection";

export const ON_A_SHEET = 6;
/** The answers to four sheets fit on one page. */
export const SHEETS = [1, 2, 3, 4] as const;

export interface Selection {
  theme: Theme | undefined;
  level: Level;
  sheets: number;
  /** The number of the first puzzle, among all of that theme and level. */
  from: number;
}

export function puzzlesAmong(theme: Theme | undefined, level: Level): Puzzle[] {
  return (theme ? puzzlesWith(theme) : PUZZLES).filter((puzzle) => puzzle.level === level);
}

/** Whatever the query asks for, this selects some puzzle. */
export function selectionOf(query: string): Selection {
  const asked = new URLSearchParams(query);
  const theme = THEMES.find((name) => name === asked.get("theme"));
  const levels = LEVELS.filter((level) => puzzlesAmong(theme, level).length > 0);
  const level = levels.find((name) => name === asked.get("level")) ?? (levels[0] as Level);
  const from = Number(asked.get("from"));
  return {
    theme,
    level,
    sheets: SHEETS.find((count) => String(count) === asked.get("sheets")) ?? 1,
    from: puzzlesAmong(theme, level)[from - 1] ? from : 1,
  };
}

export function queryOf({ theme, level, sheets, from }: Selection): string {
  return `?${theme ? `theme=${theme}&` : ""}level=${level}&sheets=${sheets}&from=${from}`;
}

export interface Numbered {
  number: number;
  puzzle: Puzzle;
}

export function sheetsOf({ theme, level, sheets, from }: Selection): Numbered[][] {
  const all = puzzlesAmong(theme, level).map((puzzle, index) => ({ number: index + 1, puzzle }));
  return Array.from({ length: sheets }, (_, sheet) => from - 1 + sheet * ON_A_SHEET)
    .map((start) => all.slice(start, start + ON_A_SHEET))
    .filter((sheet) => sheet.length > 0);
}
