// One puzzle: the day's, or any by its id.

import { puzzleText } from "virtual:text/puzzle";
import { useModel } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { workList } from "../../domain/studies/work";
import { Attempt } from "../../domain/task/attempt";
import { TaskBar } from "../../domain/task/TaskBar";
import { TaskScreen } from "../../domain/task/TaskScreen";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { Notice } from "../../ui/widgets/Notice";
import { Goal } from "./Goal";
import { PuzzlePlace } from "./PuzzlePlace";
import { DAILY, isForfeitedOn, seeSolutionOn, solveOn, streakOn } from "./public/daily";
import { useToday } from "./public/today";
import { PUZZLES, type Puzzle, puzzlesOf, solved, taskOf } from "./puzzles";
import { ShareButton } from "./ShareButton";
import { puzzleOn } from "./schedule";
import { addressOfPuzzle, countResult, holdLevel, nextPuzzle, puzzlesWith } from "./selection";
import { isWorkDone } from "./set-work";
import { type Theme, themesOf, themesShown } from "./themes";
import "./puzzles.css";

export function PuzzlePage({ id }: { id: string }): VNode {
  const today = useToday();
  // The puzzle must not change under the solver's hand at midnight.
  const [day, setDay] = useState(today);
  const [tries, setTries] = useState(0);
  const daily = id === DAILY;
  const puzzle = daily ? puzzleOn(day) : PUZZLES.find((known) => known.id === id);
  const words = puzzleText();
  const dailyTitle = day === today ? t().daily.title : words.earlier;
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
  const words = puzzleText();
  const themes = useMemo(() => themesOf(puzzle), []);
  const theme = themes.find((own) => own === new URLSearchParams(query.value).get("theme"));
  const next = attempt.end.value && !daily ? nextPuzzle(theme, puzzle) : undefined;
  // A theme is a hint, so only the one that was asked for is named before the end.
  const shown = attempt.end.value ? themesShown(theme) : [theme];
  const named = themes.filter((own) => shown.includes(own));
  const moves = attempt.history.value.moves.join(" ");
  const streak = streakOn(today);
  // The day's puzzle can be opened by its id too.
  const ownDay = [today, day].find((one) => puzzle === puzzleOn(one));
  const gaveUp = attempt.gaveUp.value;
  const helped = gaveUp || attempt.miss.value !== null || attempt.help.value !== "none";
  const wasHelped = useRef(helped || solved.has(puzzle.id) || isForfeitedOn(day));
  wasHelped.current ||= helped;
  const went = gaveUp || isForfeitedOn(day) ? "shown" : wasHelped.current ? "solved" : "alone";
  const praise =
    theme && isWorkDone(workList.current.value.work, theme) ? words.workDone : undefined;

  // Help is stored before it is painted, so that a reload cannot hide it.
  useLayoutEffect(() => {
    if (gaveUp && ownDay !== undefined) seeSolutionOn(ownDay);
    if (helped && ownDay === undefined) countResult(puzzle, false);
  }, [gaveUp, helped]);

  function onSolved(): void {
    // This adds nothing if a miss has been counted already.
    if (ownDay === undefined) countResult(puzzle, true);
    else holdLevel();
    solved.add(puzzle.id);
    if (ownDay !== undefined) solveOn(ownDay, today);
  }

  return (
    <TaskScreen
      attempt={attempt}
      bar={
        <TaskBar
          title={title}
          progress={
            !daily ? (
              <NumberInList puzzle={puzzle} theme={theme} />
            ) : day === today ? (
              streak > 0 && <span class="streak">{t().daily.streak({ days: streak })}</span>
            ) : (
              <button type="button" class="button small" onClick={onToday}>
                {words.today}
              </button>
            )
          }
          list={{ address: addresses.puzzles, label: words.all }}
        />
      }
      prompt={<Goal puzzle={puzzle} themes={named} over={attempt.end.value !== null} />}
      advice={{ solved: daily && isForfeitedOn(day) ? words.solvedAfterSeeing : praise }}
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
      {daily && <ShareButton {...{ day, went, streak }} brief={gaveUp} />}
      <a class="button primary" href={next ? addressOfPuzzle(next, theme) : addresses.puzzles}>
        {next ? words.next : words.more}
      </a>
    </TaskScreen>
  );
}

function NumberInList({ puzzle, theme }: { puzzle: Puzzle; theme: Theme | undefined }): VNode {
  const list = theme ? puzzlesWith(theme) : puzzlesOf(puzzle.level);
  const place = list.indexOf(puzzle) + 1;
  return <PuzzlePlace place={place} count={list.length} solved={solved.has(puzzle.id)} />;
}
