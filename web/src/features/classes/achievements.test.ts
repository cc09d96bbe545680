import { expect, test } from "vitest";
import "../../../tests/load-rules";
import { lessonsDone } from "../../domain/player/progress/checklist";
import { PUZZLES } from "../puzzles/puzzles";
import { puzzlesWith } from "../puzzles/selection";
import { achievementsIn, headwayOf, ownAchievements } from "./achievements";

const done = (...names) => ({ format: 1, done: names });
const played = (level, result) => ({ id: `${level} ${result}`, level, result, at: 1 });
const isDone = (work, parts) => headwayOf(work, achievementsIn(parts)).isDone;

test("only the lesson that was set meets it, on the pupil's phone and in the teacher's table", () => {
  const work = { kind: "lesson", subject: "chain" };
  for (const [name, expected] of [
    ["step", false],
    ["chain", true],
  ]) {
    lessonsDone.update(() => ({ done: [name] }));
    expect(headwayOf(work, ownAchievements()).isDone).toBe(expected);
    expect(isDone(work, { lessons: done(name) })).toBe(expected);
  }
});

test("puzzles count once each, and only those of the theme", () => {
  const [first, second, third, fourth] = puzzlesWith("trap").map(({ id }) => id);
  const other = PUZZLES.find((puzzle) => !puzzlesWith("trap").includes(puzzle)).id;
  const work = { kind: "puzzles", subject: "trap", count: 3 };
  const headway = (...ids) => headwayOf(work, achievementsIn({ puzzles: done(...ids) }));
  expect(headway(first, first, second, other, "made-up")).toEqual({
    done: 2,
    of: 3,
    isDone: false,
  });
  expect(headway(first, second, third, fourth)).toEqual({ done: 3, of: 3, isDone: true });
  expect(isDone({ ...work, subject: "newer-theme", count: 1 }, { puzzles: done(first) })).toBe(
    false,
  );
});

test("a level is beaten by a win or its star, and not by a draw or a loss", () => {
  const games = [played("zen-fox", "draw"), played("zen-tiger", "loss"), played("zen-calm", "win")];
  const parts = { ladder: { format: 1, games }, feats: done("zen-duck/win", "zen-newer/win") };
  expect(achievementsIn(parts).beaten).toEqual(["zen-duck", "zen-calm"]);
  expect(isDone({ kind: "level", subject: "zen-calm" }, parts)).toBe(true);
  expect(isDone({ kind: "level", subject: "zen-fox" }, parts)).toBe(false);
});

test.each([
  null,
  7,
  "step",
  [],
  { format: 2, done: ["step"] },
  { format: 1, done: [{}], games: [0] },
])("a part that holds %j reads as nothing done", (part) => {
  const parts = { lessons: part, puzzles: part, ladder: part, feats: part, studied: part };
  expect(achievementsIn(parts)).toEqual({
    lessons: [],
    puzzles: new Set(),
    beaten: [],
    studied: [],
  });
});
