// A whole game, judged as `sholo-guti analyse` judges it.

import type { Reviewed } from "../rules/calls";
import { type Played, replay } from "../rules/rules";
import { withEngine } from "./engine";
import { loadTables, tablesFor } from "./tables";

/** For each position. A count and not a time, so that every device gives the same review. */
const REVIEW_NODES = 100_000;
const TABLES_TIMEOUT_MS = 8000;

/**
 * Calls `report` for each position, from the last back to the start. Resolves to false if the game
 * needed endgame tables that could not be had.
 */
export function reviewGame(
  game: Played,
  report: (turn: number, reviewed: Reviewed) => void,
  stop: AbortSignal,
): Promise<boolean> {
  return withEngine(stop, async (thread) => {
    const tables = new Set(replay(game.moves, game.start).positions.flatMap(tablesFor));
    const loaded = await loadTables(thread, [...tables], TABLES_TIMEOUT_MS, stop);
    const last = game.moves.length;
    report(last, await thread.call(stop, "beginReview", game.start, game.moves, REVIEW_NODES));
    for (let turn = last - 1; turn >= 0; turn--) {
      report(turn, await thread.call(stop, "reviewEarlier", REVIEW_NODES));
    }
    return loaded;
  });
}
