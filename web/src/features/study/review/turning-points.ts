// Makes puzzles of the moves with which a player changed the result of a reviewed game.

import type { Mistake, Setting } from "../../../domain/player/progress/mistakes";
import type { Choice } from "../../../platform/engine/review";
import type { Side } from "../../../platform/geometry";
import type { Reviewed } from "../../../platform/rules/calls";
import { finalPosition, inspect, type Played, replay } from "../../../platform/rules/rules";

export interface TurningPoint extends Setting {
  played: string;
  better: string;
}

/** The mistakes of one side. A slip leaves the result as it was, and is not among them. */
export function turningPointsOf(
  { start, moves }: Played,
  findings: readonly (Reviewed | null)[],
  side: Side,
): TurningPoint[] {
  const { positions } = replay(moves, start);
  return moves.flatMap((played, turn) => {
    const found = findings[turn];
    if (!found?.best || found.mark !== "mistake") return [];
    if (inspect(positions[turn] as string).turn !== side) return [];
    const from = Math.max(turn - 1, 0);
    const prelude = moves.slice(from, turn);
    return [{ start: positions[from] as string, prelude, played, better: found.best }];
  });
}

/**
 * The puzzle for a turning point, given each of its moves, best first. It is null if
 * those do not bear the review out, as when the mistake was to repeat an earlier position.
 */
export function puzzleOf(point: TurningPoint, choices: readonly Choice[]): Mistake | null {
  const { start, prelude, played, better } = point;
  const prospect = choices[0]?.prospect;
  if (!prospect || prospect === "losing") return null;
  const good = choices.flatMap(({ line, keepsResult }) => (keepsResult ? line.slice(0, 1) : []));

  // Chains by different paths to the same result are one move.
  const after = (move: string): string => finalPosition({ start, moves: [...prelude, move] });
  const reached = good.map(after);
  if (reached.includes(after(played)) || !reached.includes(after(better))) return null;
  const answers = [...new Set([better, ...good])];
  return {
    start,
    prelude,
    played,
    goal: prospect === "winning" ? "win" : "level",
    answers,
    solved: false,
  };
}
