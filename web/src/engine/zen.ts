// Zen Calm and Zen Master, thinking on the device.

import { finalPosition, type Played } from "../rules/rules";
import { withEngine } from "./engine";
import { loadTables, tablesFor } from "./tables";

/** As long as Zen Master thinks on the server. */
const THINK_MS = 1200;
const TABLES_TIMEOUT_MS = 1000;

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
  const { start, moves } = game;
  return withEngine(stop, async (thread) => {
    if (level === "calm") return thread.call(stop, "calm_move", start, moves, seed);
    await loadTables(thread, tablesFor(finalPosition(game)), TABLES_TIMEOUT_MS, stop);
    return thread.call(stop, "master_move", start, moves, seed, THINK_MS);
  });
}
