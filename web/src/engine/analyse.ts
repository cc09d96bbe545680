// One position's best lines, ever deeper for a few seconds.

import { linesOf } from "../rules/exchange";
import { type Played, replay } from "../rules/rules";
import { withEngine } from "./engine";
import type { Analysis } from "./findings";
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
  hear: (analysis: Analysis) => void,
  stop: AbortSignal,
): Promise<void> {
  const body = linesOf(game);
  return withEngine(stop, async (thread) => {
    const tables = tablesFor(replay(game.moves, game.start).positions.at(-1) ?? game.start);
    for (const { nodes, tablesPatienceMs } of PASSES) {
      await supply(thread, tables, tablesPatienceMs, stop);
      hear(await thread.ask({ name: "analyse", body, numbers: [LINES, nodes] }, stop));
    }
  });
}
