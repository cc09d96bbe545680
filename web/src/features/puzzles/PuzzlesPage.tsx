// The puzzle of the day, and the levels.

import { puzzleText } from "virtual:text/puzzle";
import type { VNode } from "preact";
import { frameAt, historyOf } from "../../domain/game/frames";
import { Course, type CourseItem } from "../../domain/task/Course";
import { solverOf } from "../../domain/task/task";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { query } from "../../platform/navigation/router";
import { useTitle } from "../../platform/navigation/title";
import { Board } from "../../ui/board/Board";
import { Redirect } from "../../ui/route";
import { Icon } from "../../ui/widgets/Icon";
import { DAILY, dateOf, isForfeitedOn, isSolvedOn, streakOn } from "./public/daily";
import { addressOfMistake, mistakes, nextMistake } from "./public/mistakes";
import { useToday } from "./public/today";
import { firstUnsolved, LEVELS, type Level, type Puzzle, puzzlesOf, solved } from "./puzzles";
import { ShareButton } from "./ShareButton";
import { puzzleOn } from "./schedule";
import { addressOfPuzzle, nextPuzzle, puzzlesWith } from "./selection";
import { Tile } from "./Tile";
import { LISTED_THEMES, THEMES, type Theme } from "./themes";
import "./puzzles.css";

export function PuzzlesPage(): VNode {
  const words = puzzleText();
  useTitle(words.title);
  const asked = THEMES.find((theme) => theme === new URLSearchParams(query.value).get("theme"));
  const next = asked && (nextPuzzle(asked) ?? puzzlesWith(asked)[0]);
  if (next) return <Redirect to={addressOfPuzzle(next, asked)} />;
  return (
    <div class="column">
      <h1>{words.title}</h1>
      <Daily />
      <div class="puzzle-tiles">
        <Suggested />
        <OwnMistakes />
      </div>
      <Course items={LEVELS.map(itemOf)} />
      <h2>{words.byTheme}</h2>
      <div class="puzzle-tiles">
        {LISTED_THEMES.map((theme) => (
          <ThemeTile key={theme} theme={theme} />
        ))}
      </div>
      <a class="puzzles-aside" href={addresses.lessons}>
        {words.toLessons}
      </a>
    </div>
  );
}

function Daily(): VNode {
  const words = puzzleText();
  const day = useToday();
  const puzzle = puzzleOn(day);
  const { pieces } = frameAt(historyOf(puzzle.prelude, puzzle.start), { turn: 1, jumps: 0 });
  const streak = streakOn(day);
  const went = isSolvedOn(day) ? "solved" : isForfeitedOn(day) ? "shown" : "open";
  return (
    <section class="card daily" aria-label={t().daily.title}>
      <div aria-hidden="true">
        <Board label={t().board.label} pieces={pieces} bottom={solverOf(puzzle)} />
      </div>
      <div class="daily-text">
        <h2>{t().daily.title}</h2>
        <p class="muted">{t().date(dateOf(day))}</p>
        {streak > 0 && <p class="streak">{t().daily.streak({ days: streak })}</p>}
        {isForfeitedOn(day) ? (
          <p class="muted">{t().daily.seen}</p>
        ) : (
          streak === 0 && <p class="muted">{words.noStreak}</p>
        )}
        <div class="daily-actions">
          <a class={`button ${isSolvedOn(day) ? "" : "primary"}`} href={addresses.puzzle(DAILY)}>
            {isSolvedOn(day) && <Icon name="check" />}
            {isSolvedOn(day) ? t().daily.solved : t().daily.solve}
          </a>
          <ShareButton {...{ day, went, streak }} brief />
        </div>
      </div>
    </section>
  );
}

function Suggested(): VNode | null {
  const { forYou, named, followsResults } = puzzleText();
  const next = nextPuzzle();
  if (!next) return null;
  const details = [named[next.level], followsResults];
  return <Tile address={addressOfPuzzle(next)} title={forYou} details={details} />;
}

function ThemeTile({ theme }: { theme: Theme }): VNode {
  const { title, gist } = puzzleText().themes[theme];
  const puzzles = puzzlesWith(theme);
  const count = puzzles.filter(({ id }) => solved.has(id)).length;
  const next = nextPuzzle(theme) ?? puzzles[0];
  const details = [gist, puzzleText().solvedOf({ solved: count, count: puzzles.length })];
  return <Tile address={next && addressOfPuzzle(next, theme)} title={title} details={details} />;
}

function OwnMistakes(): VNode {
  const { own, solvedOf } = puzzleText();
  const [all, next] = [mistakes.value, nextMistake(null)];
  const count = all.filter((mistake) => mistake.solved).length;
  const details = [next ? solvedOf({ solved: count, count: all.length }) : own.none];
  return <Tile address={next && addressOfMistake(next)} title={own.title} details={details} />;
}

function itemOf(level: Level): CourseItem {
  const puzzles = puzzlesOf(level);
  const count = puzzles.filter(({ id }) => solved.has(id)).length;
  return {
    address: addresses.puzzle((firstUnsolved(puzzles) ?? (puzzles[0] as Puzzle)).id),
    title: puzzleText().levels[level],
    detail: (
      <span class="level-progress">
        <span class="level-bar" style={{ "--share": count / puzzles.length }} />
        {puzzleText().solvedOf({ solved: count, count: puzzles.length })}
      </span>
    ),
    done: count === puzzles.length,
  };
}
