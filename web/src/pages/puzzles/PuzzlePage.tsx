// One puzzle: the day's, or any by its id.

import { useModel, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../i18n/catalogue";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { Attempt } from "../../task/attempt";
import { TaskScreen } from "../../task/TaskScreen";
import { solverOf } from "../../task/task";
import { Notice } from "../../widgets/Notice";
import { DAILY, isForfeitedOn, puzzleOn, seeSolutionOn, solveOn, streakOn } from "./daily";
import { PuzzlePlace } from "./PuzzlePlace";
import { goalOf, PUZZLES, type Puzzle, puzzleAfter, puzzlesOf, solved, taskOf } from "./puzzles";
import { useToday } from "./today";
import "./puzzles.css";

export function PuzzlePage({ id }: { id: string }): VNode {
  const today = useToday();
  // The puzzle must not change under the solver's hand at midnight.
  const [day, setDay] = useState(today);
  const [tries, setTries] = useState(0);
  const daily = id === DAILY;
  const puzzle = daily ? puzzleOn(day) : PUZZLES.find((known) => known.id === id);
  const words = t().puzzles;
  const dailyTitle = day === today ? words.daily : words.earlier;
  const title = !puzzle ? words.missing : daily ? dailyTitle : words.named[puzzle.level];
  useTitle(title);
  if (!puzzle) return <Notice text={title} />;
  return (
    <Screen
      key={`${puzzle.id} ${tries}`}
      {...{ puzzle, title, day, today, daily }}
      onRetry={() => setTries(tries + 1)}
      onToday={() => setDay(today)}
    />
  );
}

interface ScreenProps {
  puzzle: Puzzle;
  title: string;
  /** The day on which the puzzle was opened. */
  day: number;
  today: number;
  daily: boolean;
  onRetry(): void;
  onToday(): void;
}

function Screen({ puzzle, title, day, today, daily, onRetry, onToday }: ScreenProps): VNode {
  const attempt = useModel(() => new Attempt(taskOf(puzzle)));
  const words = t().puzzles;
  const next = attempt.end.value && !daily ? puzzleAfter(puzzle) : undefined;
  const moves = attempt.history.value.moves.join(" ");
  const streak = streakOn(today);
  // The day's puzzle can be opened by its id too.
  const ownDay = [today, day].find((one) => puzzle === puzzleOn(one));

  useSignalEffect(() => {
    if (attempt.gaveUp.value && ownDay !== undefined) seeSolutionOn(ownDay);
  });

  function onSolved(): void {
    solved.add(puzzle.id);
    if (ownDay !== undefined) solveOn(ownDay, today);
  }

  return (
    <TaskScreen
      attempt={attempt}
      title={title}
      progress={
        !daily ? (
          <NumberInLevel puzzle={puzzle} />
        ) : day === today ? (
          streak > 0 && <span class="streak">{words.streak(streak)}</span>
        ) : (
          <button type="button" class="button small" onClick={onToday}>
            {words.today}
          </button>
        )
      }
      advice={{ solved: daily && isForfeitedOn(day) ? words.solvedAfterSeeing : undefined }}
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
      <a
        class="button"
        href={addresses.analysisOf({ position: puzzle.start, moves, side: attempt.solver.value })}
      >
        {words.analyse}
      </a>
      <a class="button primary" href={next ? addresses.puzzle(next.id) : addresses.puzzles}>
        {next ? words.next : words.more}
      </a>
    </TaskScreen>
  );
}

function NumberInLevel({ puzzle }: { puzzle: Puzzle }): VNode {
  const level = puzzlesOf(puzzle.level);
  const place = level.indexOf(puzzle) + 1;
  return <PuzzlePlace place={place} count={level.length} solved={solved.has(puzzle.id)} />;
}

function Goal({ puzzle }: { puzzle: Puzzle }): VNode {
  const words = t().puzzles;
  const [side, { moves, lead }] = useMemo(() => [solverOf(puzzle), goalOf(puzzle)] as const, []);
  return (
    <div class="goal">
      <i class={`token ${side}`} />
      <p>
        <span class="muted">{words.youPlay[side]}</span>{" "}
        <b>{lead === null ? words.winGame(moves) : words.getAhead(lead, moves)}</b>{" "}
        {lead !== null && <span class="muted">{words.keepLead}</span>}
      </p>
    </div>
  );
}
