// A whole game, judged as `sholo-guti analyse` judges it.

import { linesOf } from "../rules/exchange";
import { type Played, replay } from "../rules/rules";
import { withEngine } from "./engine";
import type { Reviewed } from "./findings";
import { supply, tablesFor } from "./tables";

/** For each position. A count and not a time, so that every device gives the same review. */
export const REVIEW_NODES = 100_000;
const TABLES_PATIENCE_MS = 8000;

/**
 * Tells `hear` of each position, from the last back to the start. Resolves to false if the game
 * needed endgame tables that could not be had.
 */
export function reviewGame(
  game: Played,
  hear: (turn: number, reviewed: Reviewed) => void,
  stop: AbortSignal,
): Promise<boolean> {
  const numbers = [REVIEW_NODES];
  return withEngine(stop, async (thread) => {
    const tables = new Set(replay(game.moves, game.start).positions.flatMap(tablesFor));
    const supplied = await supply(thread, [...tables], TABLES_PATIENCE_MS, stop);
    const last = game.moves.length;
    hear(last, await thread.ask({ name: "begin_review", body: linesOf(game), numbers }, stop));
    for (let turn = last - 1; turn >= 0; turn--) {
      hear(turn, await thread.ask({ name: "review_earlier", numbers }, stop));
    }
    return supplied;
  });
}
