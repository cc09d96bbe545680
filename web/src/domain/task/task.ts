// A task on the board, as lessons and puzzles both set it, and the judging of a move.

import type { Side } from "../../platform/geometry";
import { finalPosition, inspect, type Replayed, replay } from "../../platform/rules/rules";

export interface Task {
  start: string;
  /** Moves that play themselves before the solver's first. */
  prelude: readonly string[];
  /** The solver's moves and the opponent's replies, by turns. */
  line: readonly string[];
  /** Other whole lines that meet the task as well. */
  alternatives?: readonly (readonly string[])[];
  /** For a task of one move with many answers: whether the game after a move meets it too. */
  accepts?(game: Replayed): boolean;
  /** Whether the position after a wrong move looks like what was asked for. */
  looksRight?(position: string): boolean;
  /** What the opponent does about a wrong move, before it is taken back. */
  punish?(position: string): string[];
}

export function solverOf({ start, prelude }: Task): Side {
  return inspect(finalPosition({ start, moves: prelude })).turn;
}

/** The moves that are left, once `played` are on the board, of the line that they follow. */
export function restOf(task: Task, played: readonly string[]): readonly string[] {
  return (lineThrough(task, played) ?? task.line).slice(played.length - task.prelude.length);
}

export function isRight(task: Task, played: readonly string[], move: string): boolean {
  const moves = [...played, move];
  return Boolean(lineThrough(task, moves) ?? task.accepts?.(replay(moves, task.start)));
}

/**
 * The first of the task's lines that reaches the same position as `played`. Moves are not
 * compared, since a chain by another path to the same result is as good.
 */
function lineThrough(task: Task, played: readonly string[]): readonly string[] | undefined {
  const { start, prelude, line, alternatives = [] } = task;
  const reached = finalPosition({ start, moves: played });
  return [line, ...alternatives].find(
    (moves) => replay([...prelude, ...moves], start).positions[played.length] === reached,
  );
}
