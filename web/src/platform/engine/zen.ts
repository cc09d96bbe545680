// Zen, thinking on the device.

import type { Zen } from "../api/types";
import { finalPosition, type Played } from "../rules/rules";
import { withEngine } from "./engine";
import { loadTables, tablesFor } from "./tables";

/** As long as Zen Master thinks on the server. */
const THINK_MS = 1200;
const TABLES_TIMEOUT_MS = 1000;

/**
 * Zen's move. A lower level and a forced move answer at once, so any pause is the caller's to add.
 * Rejects when `stop` is aborted, or if the engine cannot be fetched, which a later call tries again.
 */
export function chooseMove(game: Played, level: Zen, stop: AbortSignal): Promise<string> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  const code = level.replace("zen-", "");
  return withEngine(stop, async (thread) => {
    if (level === "zen-master") {
      await loadTables(thread, tablesFor(finalPosition(game)), TABLES_TIMEOUT_MS, stop);
    }
    return thread.call(stop, "zenMove", game.start, game.moves, code, seed, THINK_MS);
  });
}
