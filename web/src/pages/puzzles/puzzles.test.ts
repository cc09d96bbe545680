import { expect, test, vi } from "vitest";

/** The modules as a new visit finds them, with this much stored. */
async function visit(items = {}) {
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
  });
  await import("../../../tests/load-rules");
  return { ...(await import("./puzzles")), ...(await import("./daily")) };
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

test("a move that reaches the lead but does not win is told apart from other misses", async () => {
  const { taskOf } = await visit();
  const { Attempt } = await import("../../task/attempt");
  vi.stubGlobal("document", { hidden: true });
  const before = "1TT/2T/T2TT/T1T2/3S1/2SS1/S2SS/S1S/3 t 0";
  const { replay } = await import("../../rules/rules");
  const start = replay(["c6-c5"], before).positions[1];
  const attempt = new Attempt(taskOf({ start, prelude: [], line: ["d5xb5"] }));
  attempt.entry.follow(["c4", "c6"]);
  expect(attempt.miss.value).toBe("hollow");
});
