import { expect, test } from "vitest";
import { newVisit } from "../../../tests/new-visit";

/** The modules as a new visit finds them, with this much stored. */
async function visit(items) {
  await newVisit(items);
  return { ...(await import("./puzzles")), ...(await import("./selection")) };
}

/** The puzzles that a player is given, who solves each cleanly (+) or with help (-). */
function play({ nextPuzzle, countResult, solved }, results, theme) {
  const given = [nextPuzzle(theme)];
  for (const result of results) {
    countResult(given.at(-1), result === "+");
    solved.add(given.at(-1).id);
    given.push(nextPuzzle(theme, given.at(-1)));
  }
  return given;
}

test.each([
  ["++", "warmUp"],
  ["+++", "easy"],
  ["++-++", "warmUp"],
  ["++++++", "medium"],
  ["++++++-+-", "medium"],
  ["++++++--", "easy"],
  ["----", "warmUp"],
  ["+".repeat(18), "expert"],
])("the results %s lead to a %s puzzle, on a later visit too", async (results, level) => {
  const items = {};
  expect(play(await visit(items), results).at(-1).level).toBe(level);
  expect((await visit(items)).nextPuzzle().level).toBe(level);
});

test("a puzzle counts once, however often it is tried", async () => {
  const { countResult, puzzlesOf, playersLevel } = await visit();
  for (const clean of [false, false, true, true, true]) countResult(puzzlesOf("hard")[0], clean);
  expect(playersLevel()).toBe("hard");
});

test("a theme gives each of its puzzles once, and then none", async () => {
  const site = await visit();
  const traps = site.puzzlesWith("trap");
  const given = play(site, "+".repeat(traps.length), "trap");
  expect(given.pop()).toBeUndefined();
  expect(new Set(given)).toEqual(new Set(traps));
});

test("a player from an earlier release goes on from the hardest puzzle that they solved", async () => {
  const [first, second] = (await visit()).puzzlesOf("medium");
  const { nextPuzzle } = await visit({
    "guti.puzzles": `{"format":1,"done":["7c31e8","${first.id}"]}`,
    "guti.puzzle-level": '{"format":1,"level":7,"run":"x"}',
  });
  expect(nextPuzzle().id).toBe(second.id);
});

test("solving a hard daily puzzle leaves a beginner's level as it was", async () => {
  const { holdLevel, playersLevel, solved, PUZZLES } = await visit();
  holdLevel();
  solved.add(PUZZLES.at(-1).id);
  expect(playersLevel()).toBe("warmUp");
});
