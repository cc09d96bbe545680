// The engine's best move in an ending, with the tables.

import { withEngine } from "../../platform/engine/engine";
import { loadTables, tablesFor } from "../../platform/engine/tables";
import { finalPosition, type Played } from "../../platform/rules/rules";

/** A count and not a time, so that a slow phone meets as good a defence. */
const NODES = 100_000;
const TABLES_TIMEOUT_MS = 20_000;

/** Returns the best move. Rejects if the engine or a table cannot be had, and never guesses. */
export function bestMove(game: Played, stop: AbortSignal): Promise<string> {
  return withEngine(stop, async (thread) => {
    const loaded = await loadTables(
      thread,
      tablesFor(finalPosition(game)),
      TABLES_TIMEOUT_MS,
      stop,
    );
    if (!loaded) throw new Error("the endgame tables could not be loaded");
    const { lines } = await thread.call(stop, "analyse", game.start, game.moves, 1, NODES);
    return lines[0]?.moves[0] as string;
  });
}
