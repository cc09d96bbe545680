// The puzzles that the lab mined, by level, and which of them the player has solved.

import { inspect, replay } from "../../rules/rules";
import { checklist } from "../../task/stored";
import type { Task } from "../../task/task";
import file from "./puzzles.tsv?raw";

/** The file numbers them from 1. */
export const LEVELS = ["warmUp", "easy", "medium", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export interface Puzzle extends Task {
  id: string;
  level: Level;
}

/** Easiest first. The lab's tests hold the file to its format. */
export const PUZZLES: readonly Puzzle[] = file
  .split("\n")
  .filter((row) => row && !row.startsWith("#"))
  .map((row) => {
    const [id = "", level, , start = "", text = ""] = row.split("\t");
    const moves = text.split(" ");
    const named = LEVELS[Number(level) - 1] as Level;
    return { id, level: named, start, prelude: moves.slice(0, 1), line: moves.slice(1) };
  });

export const solved = checklist("puzzles");

export function puzzlesOf(level: Level): Puzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.level === level);
}

export function firstUnsolved(among: readonly Puzzle[]): Puzzle | undefined {
  return among.find(({ id }) => !solved.has(id));
}

/** The next that is unsolved: further on in the level, then skipped in it, then in any other. */
export function puzzleAfter(puzzle: Puzzle): Puzzle | undefined {
  const place = PUZZLES.indexOf(puzzle);
  const others = [...PUZZLES.slice(place + 1), ...PUZZLES.slice(0, place)];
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

/** A few wrong moves reach the goal's lead and still do not win, which needs saying. */
export function taskOf(puzzle: Puzzle): Task {
  const { lead } = goalOf(puzzle);
  const looksRight = (position: string): boolean =>
    lead !== null && moversLead(position) >= lead && !inspect(position).mustCapture;
  return { ...puzzle, looksRight };
}

/** How many pieces ahead the side is that has just moved. */
function moversLead(position: string): number {
  const { pieces, turn } = inspect(position);
  return Object.values(pieces).reduce((sum, side) => sum + (side === turn ? -1 : 1), 0);
}
