// One position's best lines, ever deeper for a few seconds.

import type { Analysis } from "../rules/calls";
import { finalPosition, type Played } from "../rules/rules";
import { withEngine } from "./engine";
import { supply, tablesFor } from "./tables";

const LINES = 3;

/** The first answer comes at once, and the last leaves a phone's battery in peace. */
const PASSES = [
  { nodes: 30_000, tablesPatienceMs: 0 },
  { nodes: 200_000, tablesPatienceMs: 500 },
  { nodes: 1_000_000, tablesPatienceMs: 2000 },
  { nodes: 4_000_000, tablesPatienceMs: 8000 },
];

/** The game must not be over. */
export function analyse(
  game: Played,
  report: (analysis: Analysis) => void,
  stop: AbortSignal,
): Promise<void> {
  return withEngine(stop, async (thread) => {
    const tables = tablesFor(finalPosition(game));
    for (const { nodes, tablesPatienceMs } of PASSES) {
      await supply(thread, tables, tablesPatienceMs, stop);
      report(await thread.call(stop, "analyse", game.start, game.moves, LINES, nodes));
    }
  });
}
