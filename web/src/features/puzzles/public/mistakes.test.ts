import { expect, test } from "vitest";
import { newVisit } from "../../../../tests/new-visit";
import { carelessGame, engine, findingsOf } from "../../../../tests/reviews";
import { isRight } from "../../../domain/task/task";
import { finalPosition, inspect, legalMoves, replay } from "../../../platform/rules/rules";
import { puzzleOf, turningPointsOf } from "../../study/review/turning-points";
import { taskOfMistake } from "./mistakes";

/** The module as a new visit finds it, with this much stored. */
async function visit(items) {
  await newVisit(items);
  return {
    ...(await import("../../../domain/player/progress/mistakes")),
    ...(await import("./mistakes")),
  };
}

function mistakeAt(start) {
  const [played] = legalMoves(start);
  return { start, prelude: [], played, goal: "level", answers: [played], solved: false };
}

const STORED = {
  start: "3/3/2T2/5/5/2S2/2S2/3/3 t 0",
  prelude: ["c7-c6"],
  played: "c4-b4",
  goal: "win",
  answers: ["c4-c5"],
  solved: false,
};

test("a turning point's puzzle takes every move that is as good, and none that changes the result", () => {
  let [puzzles, severalAnswers] = [0, 0];
  for (let seed = 1; seed <= 12; seed++) {
    const game = carelessGame(seed);
    for (const point of turningPointsOf(game, findingsOf(game, 300), "soldiers")) {
      const { start, prelude, played, better } = point;
      expect(inspect(finalPosition({ start, moves: prelude })).turn).toBe("soldiers");
      const choices = engine("choices", start, prelude, 4000);
      const puzzle = puzzleOf(point, choices);
      if (!puzzle) continue;
      const takes = (move) => isRight(taskOfMistake(puzzle), prelude, move);
      expect([takes(better), takes(played)]).toEqual([true, false]);
      for (const { line, prospect, keepsResult } of choices) {
        const keeps = prospect === (puzzle.goal === "win" ? "winning" : "level");
        expect(takes(line[0])).toBe(keeps || keepsResult);
      }
      puzzles++;
      if (puzzle.answers.length > 1) severalAnswers++;
    }
  }
  expect(Math.min(puzzles, severalAnswers)).toBeGreaterThan(3);
});

test("a move that the second search finds as good as any makes no puzzle", () => {
  const level = { prospect: "level", keepsResult: true };
  const choices = ["c4-c5", "c4-b4"].map((move) => ({ ...level, line: [move] }));
  expect(puzzleOf({ ...STORED, better: "c4-c5" }, choices)).toBeNull();
});

test("a position is kept once however it arose, and stays solved on a later visit", async () => {
  const items = { "guti.mistakes": JSON.stringify({ format: 1, mistakes: [STORED] }) };
  const { solveMistake, idOf } = await visit(items);
  solveMistake(idOf(STORED));
  const { keepMistake, mistakes } = await visit(items);
  keepMistake(STORED);
  keepMistake(mistakeAt("3/3/5/2T2/5/2S2/2S2/3/3 s 7"));
  expect(mistakes.value).toEqual([{ ...STORED, solved: true }]);
});

test("a full list drops a solved mistake first, and then the oldest", async () => {
  const { keepMistake, solveMistake, idOf, mistakes, MOST_MISTAKES } = await visit();
  const positions = [1, 2, 3].flatMap((seed) =>
    replay(carelessGame(seed).moves).positions.slice(0, -1),
  );
  const distinct = new Map(positions.map(mistakeAt).map((one) => [idOf(one), one]));
  const all = [...distinct.values()].slice(0, MOST_MISTAKES + 2);
  for (const one of all.slice(0, MOST_MISTAKES)) keepMistake(one);
  solveMistake(idOf(all[5]));
  for (const one of all.slice(MOST_MISTAKES)) keepMistake(one);
  expect(mistakes.value).toEqual(all.filter((_, index) => index !== 0 && index !== 5));
});

test("a damaged mistake is left out, and the others are kept", async () => {
  const damage = [
    { answers: [] },
    { answers: ["a1-a2"] },
    { start: "x" },
    { goal: 1 },
    { prelude: 1 },
  ];
  const list = [null, 7, ...damage.map((fields) => ({ ...STORED, ...fields })), STORED];
  const { mistakes } = await visit({
    "guti.mistakes": JSON.stringify({ format: 1, mistakes: list }),
  });
  expect(mistakes.value).toEqual([STORED]);
});
