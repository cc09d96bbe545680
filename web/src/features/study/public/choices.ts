// What the engine says of each move of a task, for a board that shows why a try was wrong.

import { createModel, signal } from "@preact/signals";
import { EngineJob } from "../../../platform/engine/job";
import { type Choice, choicesAt } from "../../../platform/engine/review";
import { finalPosition, type Played } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";

/** The line of the choice that leads from `before` to `after`, by whichever path. */
export function lineTo(choices: readonly Choice[], before: string, after: string): string[] {
  const leadsThere = ({ line }: Choice): boolean =>
    finalPosition({ start: before, moves: line.slice(0, 1) }) === after;
  return choices.find(leadsThere)?.line ?? [];
}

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
