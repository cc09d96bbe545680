// The themes of a puzzle, which follow from its position and its solution.

import type { Task } from "../../domain/task/task";
import { finalPosition, inspect, jumpsOf, replay } from "../../platform/rules/rules";

/** Addresses hold these names. */
export const THEMES = [
  "two-for-one",
  "long-chain",
  "sacrifice",
  "quiet-move",
  "trap",
  "ending",
] as const;
export type Theme = (typeof THEMES)[number];

const LONG_CHAIN_JUMPS = 4;
const ENDING_PIECES = 6;

export function themesOf({ start, prelude, line }: Task): Theme[] {
  const positions = replay([...prelude, ...line], start).positions.slice(prelude.length);
  const jumps = line.map(jumpsOf);
  const own = line.flatMap((_, turn) => {
    if (turn % 2 === 1) return [];
    // The last move has no reply, so it is neither a sacrifice nor quiet.
    const [taken = 0, lost, takenNext] = jumps.slice(turn);
    return [{ taken, lost, takenNext, after: positions[turn + 1] as string }];
  });
  const steps = own.filter(({ taken }) => taken === 0);
  const holds: Record<Theme, boolean> = {
    "two-for-one": steps.some(({ lost, takenNext }) => lost === 1 && takenNext === 2),
    "long-chain": own.some(({ taken }) => taken >= LONG_CHAIN_JUMPS),
    sacrifice: steps.some(({ lost = 0 }) => lost > 0),
    "quiet-move": steps.some(({ lost }) => lost === 0),
    trap: own.some(({ lost, after }) => lost === 0 && hasNoSafeStep(after)),
    ending: Object.keys(inspect(positions[0] as string).pieces).length <= ENDING_PIECES,
  };
  return THEMES.filter((theme) => holds[theme]);
}

/** Finding a puzzle's themes means playing it through, so each is done once. */
const found = new Map<Task, Theme[]>();

export function hasTheme(puzzle: Task, theme: Theme): boolean {
  const themes = found.get(puzzle) ?? themesOf(puzzle);
  found.set(puzzle, themes);
  return themes.includes(theme);
}

/** Whether every step of the side to move, which has no capture, lets the other side capture. */
function hasNoSafeStep(start: string): boolean {
  return inspect(start).next.every((from) =>
    inspect(start, [from]).next.every(
      (to) => inspect(finalPosition({ start, moves: [`${from}-${to}`] })).mustCapture,
    ),
  );
}
