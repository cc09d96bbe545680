// The player's own mistakes, which their reviews leave to be solved as puzzles.

import { computed } from "@preact/signals";
import {
  idOf,
  keptMistakes,
  type Mistake,
  mergeMistakes,
  readMistakes,
} from "../../../domain/player/progress/mistakes";
import { timeAfter } from "../../../domain/player/progress/order";
import type { Task } from "../../../domain/task/task";
import { addresses } from "../../../platform/navigation/addresses";

/** Oldest first. */
export const mistakes = computed((): readonly Mistake[] =>
  keptMistakes.current.value.mistakes.map(({ at, ...mistake }) => mistake),
);

export function addressOfMistake(mistake: Mistake): string {
  return addresses.puzzle(`mistake-${idOf(mistake)}`);
}

export function mistakeWith(id: string): Mistake | undefined {
  return mistakes.value.find((mistake) => idOf(mistake) === id);
}

/** Adds a mistake whose position is new. */
export function keepMistake(mistake: Mistake): void {
  const id = idOf(mistake);
  keptMistakes.update((kept) => {
    if (kept.mistakes.some((one) => idOf(one) === id)) return kept;
    const at = timeAfter(...[...kept.mistakes, ...kept.retired].map((one) => one.at));
    return mergeMistakes(kept, readMistakes({ mistakes: [{ ...mistake, at }] }));
  });
}

export function solveMistake(id: string): void {
  keptMistakes.update((kept) => ({
    ...kept,
    mistakes: kept.mistakes.map((one) => (idOf(one) === id ? { ...one, solved: true } : one)),
  }));
}

/** The mistakes that follow the one with `id`, going round, or all of them if none has it. */
function mistakesAfter(id: string | null): Mistake[] {
  const all = mistakes.value;
  const index = all.findIndex((mistake) => idOf(mistake) === id);
  return [...all.slice(index + 1), ...all.slice(0, Math.max(index, 0))];
}

/** The mistake to practise after the one with `id`: an unsolved one, or any once all are solved. */
export function nextMistake(id: string | null): Mistake | undefined {
  const others = mistakesAfter(id);
  return mistakes.value.every(({ solved }) => solved)
    ? others[0]
    : others.find(({ solved }) => !solved);
}

export function taskOfMistake({ start, prelude, answers }: Mistake): Task {
  const [line = [], ...alternatives] = answers.map((move) => [move]);
  return { start, prelude, line, alternatives };
}
