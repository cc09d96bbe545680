// One puzzle: the day's, or any by its id.

import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { Attempt } from "../../task/attempt";
import { TaskScreen } from "../../task/TaskScreen";
import { solverOf } from "../../task/task";
import { Icon } from "../../widgets/Icon";
import { Notice } from "../../widgets/Notice";
import { DAILY, dayOf, puzzleOn, solveOn, streakOn } from "./daily";
import { goalOf, PUZZLES, type Puzzle, puzzleAfter, puzzlesOf, solved, taskOf } from "./puzzles";
import "./puzzles.css";

export function PuzzlePage({ id }: { id: string }): VNode {
  // The puzzle must not change under the solver's hand at midnight.
  const [day] = useState(() => dayOf(new Date()));
  const [tries, setTries] = useState(0);
  const daily = id === DAILY;
  const puzzle = daily ? puzzleOn(day) : PUZZLES.find((known) => known.id === id);
  const words = t().puzzles;
  const title = !puzzle ? words.missing : daily ? words.daily : words.named[puzzle.level];
  useTitle(title);
  if (!puzzle) return <Notice text={title} />;
  return (
    <Screen key={tries} {...{ puzzle, title, day, daily }} onRetry={() => setTries(tries + 1)} />
  );
}

interface ScreenProps {
  puzzle: Puzzle;
  title: string;
  day: number;
  daily: boolean;
  onRetry(): void;
}

function Screen({ puzzle, title, day, daily, onRetry }: ScreenProps): VNode {
  const attempt = useModel(() => new Attempt(taskOf(puzzle)));
  const words = t().puzzles;
  const level = puzzlesOf(puzzle.level);
  const next = attempt.end.value && !daily ? puzzleAfter(puzzle) : undefined;
  const moves = [...puzzle.prelude, ...puzzle.line].join(" ");
  const streak = streakOn(day);

  function onSolved(): void {
    solved.add(puzzle.id);
    if (puzzle === puzzleOn(day)) solveOn(day);
  }

  return (
    <TaskScreen
      attempt={attempt}
      title={title}
      progress={
        daily ? (
          streak > 0 && <span class="streak">{words.streak(streak)}</span>
        ) : (
          <span class="puzzle-place">
            {solved.has(puzzle.id) && (
              <span role="img" aria-label={t().task.done}>
                <Icon name="check" />
              </span>
            )}
            {words.place(level.indexOf(puzzle) + 1, level.length)}
          </span>
        )
      }
      list={{ address: addresses.puzzles, label: words.all }}
      prompt={<Goal puzzle={puzzle} />}
      revealable
      onSolved={onSolved}
    >
      {attempt.end.value === "shown" && (
        <button type="button" class="button" onClick={onRetry}>
          {words.retry}
        </button>
      )}
      <a class="button" href={addresses.analysisOf({ position: puzzle.start, moves })}>
        {words.analyse}
      </a>
      <a class="button primary" href={next ? addresses.puzzle(next.id) : addresses.puzzles}>
        {next ? words.next : words.more}
      </a>
    </TaskScreen>
  );
}

function Goal({ puzzle }: { puzzle: Puzzle }): VNode {
  const words = t().puzzles;
  const [side, { moves, lead }] = useMemo(() => [solverOf(puzzle), goalOf(puzzle)] as const, []);
  return (
    <div class="goal">
      <i class={`token ${side}`} />
      <p>
        <span class="muted">{words.youPlay[side]}</span>{" "}
        <b>{lead === null ? words.winGame(moves) : words.getAhead(lead, moves)}</b>
      </p>
    </div>
  );
}
