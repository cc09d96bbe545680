// The mistakes that are kept for practice. Reading them needs the rules to be loaded.

import { finalPosition } from "../../../platform/rules/rules";
import { type Fields, listOf, stored, wholeNumber } from "../../../platform/storage/stored";
import type { Task } from "../../task/task";
import { checksumOf } from "./checksum";
import { byTime } from "./order";

export const MOST_MISTAKES = 50;
const MOST_RETIRED = 200;

/** A position, and the opponent's move from it unless the mistake opened the game. */
export type Setting = Pick<Task, "start" | "prelude">;

export interface Mistake extends Setting {
  played: string;
  /** What the played move threw away. */
  goal: "win" | "level";
  /** Every move that keeps it, with the review's first. */
  answers: readonly string[];
  solved: boolean;
}

/** A mistake, and when it was kept, in milliseconds since 1970. */
type Kept = Mistake & { at: number };

/** A solved mistake that made room for another. A device that still has it must drop it too. */
interface Retired {
  id: string;
  at: number;
}

/** Both lists have the oldest first. */
interface Mistakes {
  mistakes: Kept[];
  retired: Retired[];
}

/** Every merge checks every move again, which would be felt on a cheap phone. */
const positions = new Map<string, string>();

export const keptMistakes = stored("mistakes", readMistakes);

/** A checksum of the pieces and the side to move, so a position is kept once however it arose. */
export function idOf({ start, prelude }: Setting): string {
  return checksumOf(positionAfter(start, prelude).replace(/ \d+$/, ""));
}

/** Throws unless the moves are legal. */
function positionAfter(start: string, moves: readonly string[]): string {
  const key = JSON.stringify([start, moves]);
  const position = positions.get(key) ?? finalPosition({ start, moves });
  positions.set(key, position);
  return position;
}

/** Leaves out whatever is damaged. Mistakes with no time stay in their order. */
export function readMistakes(fields: Fields): Mistakes {
  const mistakes = listOf(fields.mistakes).flatMap((value, index) => {
    if (!isMistake(value)) return [];
    const { start, prelude, played, goal, answers, solved, at = index } = value;
    return { start, prelude, played, goal, answers, solved, at: wholeNumber(at) };
  });
  const retired = listOf(fields.retired).flatMap((value) => {
    const { id, at } = Object(value);
    return typeof id === "string" ? { id, at: wholeNumber(at) } : [];
  });
  return mistakesOf(mistakes, retired);
}

export function mergeMistakes(one: Mistakes, other: Mistakes): Mistakes {
  return mistakesOf([...one.mistakes, ...other.mistakes], [...one.retired, ...other.retired]);
}

function isMistake(value: unknown): value is Mistake & { at?: unknown } {
  try {
    const { start, prelude, played, goal, answers, solved } = value as Mistake;
    for (const move of [played, ...answers]) positionAfter(start, [...prelude, move]);
    const listed = Array.isArray(prelude) && Array.isArray(answers) && answers.length > 0;
    const typed = typeof start === "string" && typeof solved === "boolean";
    return listed && typed && (goal === "win" || goal === "level");
  } catch {
    return false;
  }
}

/** Keeps each position once. A full list drops its oldest solved mistake, or else its oldest. */
function mistakesOf(all: Kept[], retired: Retired[]): Mistakes {
  const retiredAt = new Map(retired.sort(byTime).map(({ id, at }) => [id, at]));
  const byId = new Map<string, Kept>();
  for (const mistake of all.sort(byTime)) {
    const id = idOf(mistake);
    // One that was kept after it had been retired was made again.
    if (mistake.at <= (retiredAt.get(id) ?? -Infinity)) continue;
    byId.set(id, { ...mistake, solved: mistake.solved || byId.get(id)?.solved === true });
  }

  const kept = [...byId.values()].sort(byTime);
  const excess = Math.max(kept.length - MOST_MISTAKES, 0);
  const leaving = kept.filter(({ solved }) => solved).slice(0, excess);
  for (const mistake of leaving) retiredAt.set(idOf(mistake), mistake.at);
  return {
    mistakes: kept.filter((mistake) => !leaving.includes(mistake)).slice(-MOST_MISTAKES),
    retired: Array.from(retiredAt, ([id, at]) => ({ id, at }))
      .sort(byTime)
      .slice(-MOST_RETIRED),
  };
}
