// A task on the board, as lessons and puzzles both set it, and the judging of a move.

import type { Side } from "../board/geometry";
import { historyOf, positionAt } from "../game/frames";
import { inspect, type Replayed, replay } from "../rules/rules";

export interface Task {
  start: string;
  /** Moves that play themselves before the solver's first. */
  prelude: readonly string[];
  /** The solver's moves and the opponent's replies, by turns. */
  line: readonly string[];
  /** For a task of one move with many answers: whether the game after a move meets it too. */
  accepts?(game: Replayed): boolean;
  /** Whether the position after a wrong move looks like what was asked for. */
  looksRight?(position: string): boolean;
  /** What the opponent does about a wrong move, before it is taken back. */
  punish?(position: string): string[];
}

export function solverOf({ start, prelude }: Task): Side {
  return inspect(positionAt(historyOf(prelude, start), prelude.length)).turn;
}

/** The moves of the line that are left once `played` are on the board. */
export function restOf(task: Task, played: readonly string[]): readonly string[] {
  return task.line.slice(played.length - task.prelude.length);
}

/** Positions are compared, since a chain by another path to the same result is as good. */
export function isRight(task: Task, played: readonly string[], move: string): boolean {
  const game = replay([...played, move], task.start);
  const wanted = replay([...played, ...restOf(task, played).slice(0, 1)], task.start);
  return game.positions.at(-1) === wanted.positions.at(-1) || Boolean(task.accepts?.(game));
}
