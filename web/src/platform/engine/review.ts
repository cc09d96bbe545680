// Games and moves, judged as `sholo-guti analyse` judges them.

import type { Side } from "../geometry";
import { finalPosition, type Played, replay } from "../rules/rules";
import { withEngine } from "./engine";
import type { Choice, Explanation, Reviewed, Step } from "./engine-glue";
import { loadTables, tablesFor } from "./tables";

/** Names this build of the engine. What another build found may differ. */
export { default as ENGINE_BUILD } from "./engine-simd.wasm?url";
export type { Choice, Explanation };

const REVIEW_TABLES_TIMEOUT_MS = 8000;
const CHOICES_TABLES_TIMEOUT_MS = 2000;

interface Listener {
  /** Comes first. `hadTables` is false if the game needs endgame tables that could not be had. */
  onBegun(last: Reviewed, hadTables: boolean): void;
  /** Comes for each move, beginning with those that may be moments. */
  onStep(step: Step): void;
}

/** The moments are those of `reader`, or else of either side. */
export function reviewGame(
  game: Played,
  reader: Side | null,
  { onBegun, onStep }: Listener,
  stop: AbortSignal,
): Promise<void> {
  return withEngine(stop, async (thread) => {
    const tables = new Set(replay(game.moves, game.start).positions.flatMap(tablesFor));
    const loaded = await loadTables(thread, [...tables], REVIEW_TABLES_TIMEOUT_MS, stop);
    onBegun(await thread.call(stop, "beginReview", game.start, game.moves, reader), loaded);
    for (const _ of game.moves) onStep(await thread.call(stop, "reviewNext"));
  });
}

/** Every move of a game's position, best first. There are none if it has over a hundred. */
export function choicesAt(game: Played, stop: AbortSignal): Promise<Choice[]> {
  return withEngine(stop, async (thread) => {
    await loadTables(thread, tablesFor(finalPosition(game)), CHOICES_TABLES_TIMEOUT_MS, stop);
    return thread.call(stop, "choices", game.start, game.moves);
  });
}
