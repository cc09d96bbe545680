import { expect, test, vi } from "vitest";
import { newVisit } from "../../../tests/new-visit";

/** The modules as a new visit finds them, with this much stored. */
async function visit(items) {
  await newVisit(items);
  return {
    ...(await import("./puzzles")),
    ...(await import("./public/daily")),
    ...(await import("./schedule")),
  };
}

test("every puzzle has a level, and a goal that is a gain", async () => {
  const { PUZZLES, LEVELS, goalOf } = await visit();
  expect([...new Set(PUZZLES.map(({ level }) => level))]).toEqual(LEVELS);
  expect(PUZZLES.filter((puzzle) => (goalOf(puzzle).lead ?? 1) < 1)).toEqual([]);
});

test("the next puzzle is an unsolved one, and a level is finished before the next", async () => {
  const { PUZZLES, puzzlesOf, puzzleAfter, solved } = await visit();
  const level = puzzlesOf("warmUp");
  solved.add(level[1].id);
  expect(puzzleAfter(level[0])).toBe(level[2]);
  expect(puzzleAfter(level.at(-1))).toBe(level[0]);
  for (const { id } of level) solved.add(id);
  expect(puzzleAfter(level[0])).toBe(puzzlesOf("easy")[0]);
  for (const { id } of PUZZLES) solved.add(id);
  expect(puzzleAfter(level[0])).toBeUndefined();
});

test("a day has one puzzle from midnight to midnight, and a year repeats none", async () => {
  const { dayOf, puzzleOn } = await visit();
  const day = dayOf(new Date(2027, 2, 26, 0, 0));
  expect([day, dayOf(new Date(2027, 2, 26, 23, 59))]).toEqual([20903, 20903]);
  expect(new Set(Array.from({ length: 366 }, (_, later) => puzzleOn(day + later))).size).toBe(366);
});

test("a streak grows once a day, and ends when a day is missed", async () => {
  const { solveOn, streakOn } = await visit({
    "guti.daily-puzzle": '{"format":1,"day":20900,"streak":4}',
  });
  expect([20900, 20901, 20902].map(streakOn)).toEqual([4, 4, 0]);
  for (const day of [20901, 20901, 20900]) solveOn(day);
  expect(streakOn(20901)).toBe(5);
  solveOn(20903);
  expect(streakOn(20903)).toBe(1);
});

test("a day that a wrong clock put in the future does not hide today's streak", async () => {
  const { solveOn, streakOn, seeSolutionOn, isForfeitedOn } = await visit();
  for (const day of [25000, 20900, 20901]) solveOn(day);
  for (const day of [25001, 20902]) seeSolutionOn(day);
  expect([streakOn(20902), isForfeitedOn(20902)]).toEqual([2, true]);
});

test("a day whose solution was seen earns no streak, on a later visit either", async () => {
  const items = { "guti.daily-puzzle": '{"format":1,"day":20900,"streak":4}' };
  (await visit(items)).seeSolutionOn(20901);
  const { solveOn, streakOn, isForfeitedOn, isSolvedOn } = await visit(items);
  solveOn(20901);
  expect([streakOn(20901), isForfeitedOn(20901), isSolvedOn(20901)]).toEqual([4, true, false]);
  solveOn(20902);
  expect(streakOn(20902)).toBe(1);
});

test("a puzzle may be finished after midnight, but not days later", async () => {
  const { solveOn, isSolvedOn } = await visit();
  solveOn(20900, 20902);
  expect(isSolvedOn(20900)).toBe(false);
  solveOn(20900, 20901);
  expect(isSolvedOn(20900)).toBe(true);
});

/** An attempt at a puzzle, after the solver has played these moves. */
async function attemptAt(id, moves) {
  const { PUZZLES, taskOf } = await visit();
  const { Attempt } = await import("../../domain/task/attempt");
  vi.stubGlobal("document", { hidden: true });
  vi.useFakeTimers();
  const attempt = new Attempt(taskOf(PUZZLES.find((puzzle) => puzzle.id === id)));
  for (const move of moves) {
    vi.runAllTimers();
    attempt.entry.follow(move.split(/[-x]/));
  }
  vi.runAllTimers();
  vi.useRealTimers();
  return attempt;
}

test.each([
  ["05e7a6", "a7-b6 c7xe5xe3"],
  ["ddc5a9", "b4-c4 b3xb5xb7xd7"],
  ["bb0926", "c4xc6"],
  ["d331cd", "e6-e5 e7xe5xc5 a5-b6 b8xd6"],
])("puzzle %s takes %s, which meets its goal too", async (id, moves) => {
  expect((await attemptAt(id, moves.split(" "))).end.value).toBe("solved");
});

test("a move that reaches the lead and cannot keep it is told apart from other misses", async () => {
  const { PUZZLES, taskOf } = await visit();
  const { finalPosition, inspect, legalMoves } = await import("../../platform/rules/rules");
  const { isRight } = await import("../../domain/task/task");
  const misses = PUZZLES.flatMap((puzzle) => {
    const { start, prelude, id } = puzzle;
    const task = taskOf(puzzle);
    const position = finalPosition({ start, moves: prelude });
    return (inspect(position).mustCapture ? legalMoves(position) : [])
      .map((move) => ({ id, move, after: finalPosition({ start: position, moves: [move] }) }))
      .filter(({ move, after }) => task.looksRight(after) && !isRight(task, prelude, move));
  });
  expect(misses.filter(({ after }) => !inspect(after).mustCapture)).toEqual([]);
  expect((await attemptAt(misses[0].id, [misses[0].move])).miss.value).toBe("recaptured");
});
