// Puzzles at the player's level, one after another, for somebody who waits.

import { puzzleText } from "virtual:text/puzzle";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Attempt } from "../../../domain/task/attempt";
import { TaskScreen } from "../../../domain/task/TaskScreen";
import { Goal } from "../Goal";
import { PUZZLES, type Puzzle, solved, taskOf } from "../puzzles";
import { nextPuzzle } from "../selection";

/** `bar` says what is waited for. Since a game may cut in, a miss does not count against the player. */
export function PuzzleMeanwhile({ bar }: { bar: VNode }): VNode {
  const [{ puzzle, number }, setShown] = useState(() => ({ puzzle: pick(), number: 0 }));
  const onNext = (): void => setShown({ puzzle: pick(puzzle), number: number + 1 });
  return <Screen key={number} bar={bar} puzzle={puzzle} onNext={onNext} />;
}

/** Whoever has solved them all gets any. */
function pick(after?: Puzzle): Puzzle {
  const any = PUZZLES[Math.floor(Math.random() * PUZZLES.length)] as Puzzle;
  return nextPuzzle(undefined, after) ?? any;
}

function Screen({ bar, puzzle, onNext }: { bar: VNode; puzzle: Puzzle; onNext(): void }): VNode {
  const attempt = useModel(() => new Attempt(taskOf(puzzle)));
  return (
    <TaskScreen
      attempt={attempt}
      bar={bar}
      prompt={<Goal puzzle={puzzle} />}
      revealable
      onSolved={() => solved.add(puzzle.id)}
    >
      <button type="button" class="button primary" onClick={onNext}>
        {puzzleText().next}
      </button>
    </TaskScreen>
  );
}
