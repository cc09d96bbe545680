// The themes of a puzzle, which follow from its position and its solution.

import type { Task } from "../../domain/task/task";
import { type Point, placeOf, pointBetween } from "../../platform/geometry";
import { finalPosition, inspect, jumpsOf, pathOf, replay } from "../../platform/rules/rules";

/** The themes that a player is offered, roughly easiest first. */
export const LISTED_THEMES = [
  "right-capture",
  "two-for-one",
  "three-for-one",
  "long-chain",
  "last-word",
  "step-back",
  "left-behind",
  "double-bait",
  "big-bait",
  "quiet-move",
  "trap",
  "ending",
] as const;

/**
 * Addresses and classes' work hold these names, so each keeps its meaning. Four puzzles in five
 * have a sacrifice, which is why that one is not listed.
 */
export const THEMES = [...LISTED_THEMES, "sacrifice"] as const;
export type Theme = (typeof THEMES)[number];

const LONG_CHAIN_JUMPS = 4;
const ENDING_PIECES = 6;

export function themesOf({ start, prelude, line }: Task): Theme[] {
  const positions = replay([...prelude, ...line], start).positions.slice(prelude.length);
  const jumps = line.map(jumpsOf);
  const own = line.flatMap((move, turn) => {
    if (turn % 2 === 1) return [];
    // The last move has no reply, so it is neither a sacrifice nor quiet.
    const [taken = 0, lost, takenNext = 0, lostNext = 0] = jumps.slice(turn);
    const [reply = "", after = ""] = [line[turn + 1], positions[turn + 1]];
    return [{ move, reply, after, taken, lost, takenNext, lostNext }];
  });
  const steps = own.filter(({ taken }) => taken === 0);
  const baits = steps.filter(({ lost = 0 }) => lost > 0);
  const { pieces, turn: solver } = inspect(positions[0] as string);
  const [from, to] = pathOf(line[0] as string).map((point) => placeOf(point, solver).y);
  const holds: Record<Theme, boolean> = {
    "right-capture": jumps[0] !== 0,
    "two-for-one": baits.some(({ lost, takenNext }) => lost === 1 && takenNext === 2),
    "three-for-one": jumps.slice(0, 3).join() === "0,1,3",
    "long-chain": own.some(({ taken }) => taken >= LONG_CHAIN_JUMPS),
    "last-word": own.some(({ taken, lost = 0, takenNext }) => Math.min(taken, lost, takenNext) > 0),
    "step-back": jumps[0] === 0 && (to as number) > (from as number),
    "left-behind": baits.some(({ move, reply }) => !takes(reply, pathOf(move)[1] as Point)),
    "double-bait": baits.some(({ takenNext, lostNext }) => takenNext === 0 && lostNext > 0),
    "big-bait": baits.some(({ lost = 0 }) => lost > 1),
    "quiet-move": steps.some(({ lost }) => lost === 0),
    trap: own.some(({ lost, after }) => lost === 0 && hasNoSafeStep(after)),
    ending: Object.keys(pieces).length <= ENDING_PIECES,
    sacrifice: baits.length > 0,
  };
  return THEMES.filter((theme) => holds[theme]);
}

/** The listed ones, and with them one that an address has asked for. */
export function themesShown(asked: Theme | undefined): Theme[] {
  return THEMES.filter((theme) => theme === asked || LISTED_THEMES.some((one) => one === theme));
}

/** Finding a puzzle's themes means playing it through, so each is done once. */
const found = new Map<Task, Theme[]>();

export function hasTheme(puzzle: Task, theme: Theme): boolean {
  const themes = found.get(puzzle) ?? themesOf(puzzle);
  found.set(puzzle, themes);
  return themes.includes(theme);
}

function takes(capture: string, point: Point): boolean {
  const path = pathOf(capture);
  return path.slice(1).some((landing, at) => pointBetween(path[at] as Point, landing) === point);
}

/** Whether every step of the side to move, which has no capture, lets the other side capture. */
function hasNoSafeStep(start: string): boolean {
  return inspect(start).next.every((from) =>
    inspect(start, [from]).next.every(
      (to) => inspect(finalPosition({ start, moves: [`${from}-${to}`] })).mustCapture,
    ),
  );
}
