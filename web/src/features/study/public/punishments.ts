// What the engine says of each move of a task, for a board that shows why a try was wrong.

import { createModel, signal } from "@preact/signals";
import { EngineJob } from "../../../platform/engine/job";
import { type Choice, choicesAt } from "../../../platform/engine/review";
import { finalPosition, type Played } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";
import { lineTo } from "./choices";

/** Asks the engine while the player thinks. Without it, as during a live game, nothing is punished. */
export const Punishments = createModel((game: Played) => {
  const choices = signal<readonly Choice[] | null>(null);
  new EngineJob((stop) => {
    if (choices.value || !engineAllowed.value) return undefined;
    return choicesAt(game, stop).then((found) => (choices.value = found));
  });
  return {
    choices,
    /** What follows the move that led to `position`. */
    after: (position: string): string[] =>
      lineTo(choices.value ?? [], finalPosition(game), position).slice(1),
  };
});
