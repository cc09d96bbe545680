// Whether a pupil has solved the puzzles that their teacher has set.

import type { Work } from "../../domain/studies/work";
import { solved } from "./puzzles";
import { puzzlesWith } from "./selection";
import type { Theme } from "./themes";

/** False if none of the theme are set. */
export function isWorkDone(work: Work[], theme: Theme): boolean {
  const set = work.filter(({ kind, subject }) => kind === "puzzles" && subject === theme);
  if (set.length === 0) return false;
  const done = puzzlesWith(theme).filter(({ id }) => solved.has(id)).length;
  return set.every(({ count }) => done >= count);
}
