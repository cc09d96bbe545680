// Finds a move among those that the engine has judged.

import type { Choice } from "../../../platform/engine/review";
import { finalPosition } from "../../../platform/rules/rules";

/** The line of the choice that leads from `before` to `after`, by whichever path. */
export function lineTo(choices: readonly Choice[], before: string, after: string): string[] {
  const leadsThere = ({ line }: Choice): boolean =>
    finalPosition({ start: before, moves: line.slice(0, 1) }) === after;
  return choices.find(leadsThere)?.line ?? [];
}
