// What a puzzle asks.

import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { solverOf } from "../../domain/task/task";
import { goalOf, type Puzzle } from "./puzzles";
import type { Theme } from "./themes";
import "./puzzles.css";

interface GoalProps {
  puzzle: Puzzle;
  themes?: readonly Theme[];
  over?: boolean;
}

export function wordGoal(puzzle: Puzzle): string {
  const [words, { moves, lead }] = [puzzleText(), goalOf(puzzle)];
  return lead === null ? words.winGame({ count: moves }) : words.getAhead({ lead, count: moves });
}

/** Once the puzzle is over, its themes take the place of the lesser lines. */
export function Goal({ puzzle, themes = [], over }: GoalProps): VNode {
  const words = puzzleText();
  const [side, { lead }, goal] = useMemo(
    () => [solverOf(puzzle), goalOf(puzzle), wordGoal(puzzle)] as const,
    [words],
  );
  const names = themes.map((theme) => words.themes[theme].title).join(" · ");
  const brief = over && themes.length > 0;
  return (
    <div class="goal">
      <i class={`token ${side}`} />
      <p>
        {!brief && <span class="muted">{words.youPlay[side]}</span>} <b>{goal}</b>{" "}
        {!brief && lead !== null && <span class="muted">{words.keepLead}</span>}{" "}
        {names && <span class="theme-names">{names}</span>}
      </p>
    </div>
  );
}
