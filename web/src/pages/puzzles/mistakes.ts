// The player's own mistakes, which their reviews leave on the device to be solved as puzzles.

import { computed } from "@preact/signals";
import { finalPosition, replay } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { stored } from "../../task/stored";
import type { Task } from "../../task/task";

export const MOST_MISTAKES = 50;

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

const { current, update } = stored("mistakes", ({ mistakes }) => ({
  mistakes: Array.isArray(mistakes) ? mistakes.filter(isMistake).slice(-MOST_MISTAKES) : [],
}));

/** Oldest first. */
export const mistakes = computed((): readonly Mistake[] => current.value.mistakes);

function isMistake(value: unknown): value is Mistake {
  try {
    const { start, prelude, played, goal, answers, solved } = value as Mistake;
    for (const move of [played, ...answers]) replay([...prelude, move], start);
    const listed = Array.isArray(prelude) && Array.isArray(answers) && answers.length > 0;
    const typed = typeof start === "string" && typeof solved === "boolean";
    return listed && typed && (goal === "win" || goal === "level");
  } catch {
    return false;
  }
}

/** A checksum of the pieces and the side to move, so a position is kept once however it arose. */
export function idOf({ start, prelude }: Setting): string {
  const board = finalPosition({ start, moves: prelude }).replace(/ \d+$/, "");
  let sum = 0x811c9dc5;
  for (const letter of board) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x01000193);
  return (sum >>> 0).toString(36);
}

export function addressOfMistake(mistake: Mistake): string {
  return addresses.puzzle(`mistake-${idOf(mistake)}`);
}

export function mistakeWith(id: string): Mistake | undefined {
  return mistakes.value.find((mistake) => idOf(mistake) === id);
}

/** Adds a mistake whose position is new. A full list drops its oldest solved one, or else its oldest. */
export function keepMistake(mistake: Mistake): void {
  const id = idOf(mistake);
  update(({ mistakes: kept }) => {
    if (kept.some((one) => idOf(one) === id)) return { mistakes: kept };
    const dropped = kept.length >= MOST_MISTAKES && (kept.find(({ solved }) => solved) ?? kept[0]);
    return { mistakes: [...kept.filter((one) => one !== dropped), mistake] };
  });
}

export function solveMistake(id: string): void {
  update(({ mistakes: kept }) => ({
    mistakes: kept.map((one) => (idOf(one) === id ? { ...one, solved: true } : one)),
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
