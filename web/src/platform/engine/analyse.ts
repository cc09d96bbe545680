// One position's best lines, ever deeper for a few seconds.

import type { Analysis } from "../rules/calls";
import { finalPosition, type Played } from "../rules/rules";
import { withEngine } from "./engine";
import { loadTables, tablesFor } from "./tables";

const LINES = 3;

/** The first answer comes at once, and the last leaves a phone's battery in peace. */
const PASSES = [
  { nodes: 30_000, tablesTimeoutMs: 0 },
  { nodes: 200_000, tablesTimeoutMs: 500 },
  { nodes: 1_000_000, tablesTimeoutMs: 2000 },
  { nodes: 4_000_000, tablesTimeoutMs: 8000 },
];

/** The game must not be over. */
export function analyse(
  game: Played,
  report: (analysis: Analysis) => void,
  stop: AbortSignal,
): Promise<void> {
  return withEngine(stop, async (thread) => {
    const tables = tablesFor(finalPosition(game));
    for (const { nodes, tablesTimeoutMs } of PASSES) {
      await loadTables(thread, tables, tablesTimeoutMs, stop);
      report(await thread.call(stop, "analyse", game.start, game.moves, LINES, nodes));
    }
  });
}
