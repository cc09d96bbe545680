// Has the engine find every good move at a player's turning points, and keeps them as puzzles.

import { idOf, MOST_MISTAKES } from "../../../domain/player/progress/mistakes";
import { withEngine } from "../../../platform/engine/engine";
import { loadTables, tablesFor } from "../../../platform/engine/tables";
import type { BestLine } from "../../../platform/rules/calls";
import { keepMistake, mistakeWith } from "../../puzzles/public/mistakes";
import { puzzleOf, type TurningPoint } from "./turning-points";

/** Shared among all the moves of one position. */
const NODES = 1_000_000;
/** A position with this many moves makes no puzzle, since a good one might go unsearched. */
const MOST_LINES = 100;
const TABLES_TIMEOUT_MS = 2000;

/**
 * Keeps the turning points that are new. It goes on after the review is left, one search at a time,
 * so that other work for the engine waits for one search at most.
 */
export async function keepForPractice(points: readonly TurningPoint[]): Promise<void> {
  for (const point of points.slice(-MOST_MISTAKES)) {
    if (mistakeWith(idOf(point))) continue;
    const lines = await linesAt(point);
    const puzzle = lines.length < MOST_LINES && puzzleOf(point, lines);
    if (puzzle) keepMistake(puzzle);
  }
}

function linesAt({ start, prelude }: TurningPoint): Promise<BestLine[]> {
  const never = new AbortController().signal;
  return withEngine(never, async (thread) => {
    await loadTables(thread, tablesFor(start), TABLES_TIMEOUT_MS, never);
    return (await thread.call(never, "analyse", start, prelude, MOST_LINES, NODES)).lines;
  });
}
