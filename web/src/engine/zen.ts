// Zen Calm and Zen Master, thinking on the device.

import { linesOf } from "../rules/exchange";
import { type Played, replay } from "../rules/rules";
import { withEngine } from "./engine";
import { supply, tablesFor } from "./tables";

/** As long as Zen Master thinks on the server. */
const THINK_MS = 1200;
const TABLES_PATIENCE_MS = 1000;

/**
 * Zen's move. Zen Calm and a forced move answer at once, so any pause is the caller's to add.
 * Rejects when `stop` is aborted, or if the engine cannot be fetched, which a later call tries again.
 */
export function chooseMove(
  game: Played,
  level: "calm" | "master",
  stop: AbortSignal,
): Promise<string> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const body = linesOf(game);
  return withEngine(stop, async (thread) => {
    if (level === "calm") return thread.ask({ name: "calm_move", body, numbers: [seed] }, stop);
    const position = replay(game.moves, game.start).positions.at(-1) ?? game.start;
    await supply(thread, tablesFor(position), TABLES_PATIENCE_MS, stop);
    return thread.ask({ name: "master_move", body, numbers: [seed, THINK_MS] }, stop);
  });
}
