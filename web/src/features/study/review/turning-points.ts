// Makes puzzles of the moves with which a player changed the result of a reviewed game.

import type { Mistake, Setting } from "../../../domain/player/progress/mistakes";
import type { Side } from "../../../platform/geometry";
import type { BestLine, Reviewed } from "../../../platform/rules/calls";
import { finalPosition, inspect, type Played, replay } from "../../../platform/rules/rules";

/** The least drop in score, in hundredths of a piece, that the review counts as a mistake. */
const MISTAKE_DROP = 40;

export interface TurningPoint extends Setting {
  played: string;
  better: string;
}

/** The mistakes of one side. A slip leaves the result as it was, and is not among them. */
export function turningPointsOf(
  { start, moves }: Played,
  findings: readonly (Reviewed | undefined)[],
  side: Side,
): TurningPoint[] {
  const { positions } = replay(moves, start);
  return moves.flatMap((played, turn) => {
    const found = findings[turn];
    if (!found?.best || !found.mistake || found.mistake === "slip") return [];
    if (inspect(positions[turn] as string).turn !== side) return [];
    const from = Math.max(turn - 1, 0);
    const prelude = moves.slice(from, turn);
    return [{ start: positions[from] as string, prelude, played, better: found.best }];
  });
}

/**
 * The puzzle for a turning point, given a line for each of its moves, best first. It is null if
 * those lines do not bear the review out, as when the mistake was to repeat an earlier position.
 */
export function puzzleOf(point: TurningPoint, lines: readonly BestLine[]): Mistake | null {
  const { start, prelude, played, better } = point;
  const best = lines[0]?.evaluation;
  if (!best) return null;
  const good = lines
    .filter(
      ({ evaluation: { leader, lead } }) =>
        leader === best.leader || Math.abs(lead - best.lead) < MISTAKE_DROP,
    )
    .flatMap(({ moves }) => moves.slice(0, 1));

  // Chains by different paths to the same result are one move.
  const after = (move: string): string => finalPosition({ start, moves: [...prelude, move] });
  const reached = good.map(after);
  if (reached.includes(after(played)) || !reached.includes(after(better))) return null;
  const side = inspect(finalPosition({ start, moves: prelude })).turn;
  if (best.leader && best.leader !== side) return null;
  const answers = [...new Set([better, ...good])];
  return { start, prelude, played, goal: best.leader ? "win" : "level", answers, solved: false };
}
