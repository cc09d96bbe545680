// The puzzles that the lab mined, by level, and which of them the player has solved.

import { checklist, puzzlesDone } from "../../domain/player/progress/checklist";
import type { Task } from "../../domain/task/task";
import { inspect, replay } from "../../platform/rules/rules";
import alternativesFile from "./puzzles.alternatives.tsv?raw";
import file from "./puzzles.tsv?raw";

/** The file numbers them from 1. */
export const LEVELS = ["warmUp", "easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface Puzzle extends Task {
  id: string;
  level: Level;
}

function rowsOf(text: string): string[][] {
  const lines = text.split("\n").filter((line) => line && !line.startsWith("#"));
  return lines.map((line) => line.split("\t"));
}

const ALTERNATIVES = rowsOf(alternativesFile);

/** Easiest first. The lab's tests hold both files to their format. */
export const PUZZLES: readonly Puzzle[] = rowsOf(file).map(
  ([id = "", level, , start = "", text = ""]) => {
    const moves = text.split(" ");
    const named = LEVELS[Number(level) - 1] as Level;
    return { id, level: named, start, prelude: moves.slice(0, 1), line: moves.slice(1) };
  },
);

export const solved = checklist(puzzlesDone);

export function puzzlesOf(level: Level): Puzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.level === level);
}

export function firstUnsolved(among: readonly Puzzle[]): Puzzle | undefined {
  return among.find(({ id }) => !solved.has(id));
}

/** The next that is unsolved: further on in the level, then skipped in it, then in any other. */
export function puzzleAfter(
  puzzle: Puzzle,
  among: readonly Puzzle[] = PUZZLES,
): Puzzle | undefined {
  const index = among.indexOf(puzzle);
  const others = [...among.slice(index + 1), ...among.slice(0, Math.max(index, 0))];
  return (
    firstUnsolved(others.filter(({ level }) => level === puzzle.level)) ?? firstUnsolved(others)
  );
}

export interface Goal {
  moves: number;
  /** How many pieces the solver ends ahead, or null if the game is won outright. */
  lead: number | null;
}

export function goalOf(puzzle: Puzzle): Goal {
  const { positions, outcome } = replay([...puzzle.prelude, ...puzzle.line], puzzle.start);
  const lead = outcome ? null : moversLead(positions.at(-1) as string);
  return { moves: Math.ceil(puzzle.line.length / 2), lead };
}

/** The task takes every line that meets the goal. A wrong move that reaches the lead cannot keep it. */
export function taskOf(puzzle: Puzzle): Task {
  const { lead } = goalOf(puzzle);
  const own = ALTERNATIVES.filter(([id]) => id === puzzle.id);
  return {
    ...puzzle,
    alternatives: own.map(([, moves = ""]) => moves.split(" ")),
    looksRight: (position) => lead !== null && moversLead(position) >= lead,
  };
}

/** How many pieces ahead the side is that has just moved. */
function moversLead(position: string): number {
  const { pieces, turn } = inspect(position);
  return Object.values(pieces).reduce((sum, side) => sum + (side === turn ? -1 : 1), 0);
}
