import { expect, test } from "vitest";
import { isRight, solverOf } from "../../domain/task/task";
import { inspect, jumpsOf, legalMoves, pathOf, replay } from "../../platform/rules/rules";
import { exchange } from "./exchange";
import { LESSONS } from "./lessons";

const EXERCISES = LESSONS.flatMap(({ exercises }) => exercises);

/** An exercise as the learner finds it, and what each of their moves leads to. */
function open(name) {
  const task = EXERCISES.find((exercise) => exercise.name === name);
  const game = (...moves) => replay([...task.prelude, ...moves], task.start);
  const after = (...moves) => game(...moves).positions.at(-1);
  const moves = legalMoves(after());
  return {
    task,
    game,
    after,
    moves,
    right: moves.filter((move) => isRight(task, task.prelude, move)),
    costly: moves.filter((move) => inspect(after(move)).mustCapture),
    /** Pieces won by a move, when both sides choose their best in the captures that follow. */
    gain: (move) => settled(after(move)) - lead(after()),
  };
}

function lead(position) {
  const sides = Object.values(inspect(position).pieces);
  return sides.reduce((sum, side) => sum + (side === "soldiers" ? 1 : -1), 0);
}

function settled(position) {
  const { mustCapture, turn } = inspect(position);
  if (!mustCapture) return lead(position);
  const leads = legalMoves(position).map((move) => settled(replay([move], position).positions[1]));
  return turn === "soldiers" ? Math.max(...leads) : Math.min(...leads);
}

const reaching = (moves, point) => moves.filter((move) => pathOf(move).at(-1) === point);

test.each(EXERCISES)("$name is a legal line for the Soldiers", (task) => {
  expect(solverOf(task)).toBe("soldiers");
  expect(open(task.name).game(...task.line).positions).toHaveLength(
    1 + task.prelude.length + task.line.length,
  );
});

test.each(["stepAhead", "stepBack"])(
  "in %s one step reaches the ring, and none is punished",
  (name) => {
    const { task, moves, right, costly } = open(name);
    expect(reaching(moves, task.marked[0])).toEqual(right);
    expect([right.length, costly]).toEqual([1, []]);
  },
);

test("a jump takes a piece, and taking the last one wins", () => {
  expect(open("jump").moves.map(open("jump").gain)).toEqual([1]);
  const { moves, game } = open("lastPiece");
  expect(moves.map((move) => game(move).outcome)).toEqual([
    { winner: "soldiers", reason: "captured-all" },
  ]);
});

test("the ringed Soldier may not move, and the capture costs the piece that makes it", () => {
  const { task, moves, after } = open("youMust");
  expect(inspect(after()).pieces[task.marked[0]]).toBe("soldiers");
  expect(moves).toEqual(["c4xc6"]);
  expect(legalMoves(after("c4xc6"))).toEqual(["c7xc5"]);
});

test.each(["theyMust", "takeTwo", "takeThree"])("in %s the opponent has no choice", (name) => {
  const { task, after } = open(name);
  const [offer, reply, chain] = task.line;
  expect([legalMoves(after(offer)), legalMoves(after(offer, reply))]).toEqual([[reply], [chain]]);
});

test("only one step offers a piece", () => {
  const { costly, right } = open("theyMust");
  expect(costly).toEqual(right);
});

test("the chain takes three, and the fork two or four", () => {
  expect(open("chain").moves.map(jumpsOf)).toEqual([3]);
  const { moves, right } = open("fork");
  expect([moves.map(jumpsOf).sort(), right.map(jumpsOf)]).toEqual([[2, 4], [4]]);
});

test("the Soldier on b5 is saved by one guard, or else by running away", () => {
  const { moves, costly, right } = open("guard");
  const safe = moves.filter((move) => !costly.includes(move));
  expect(safe.filter((move) => !move.startsWith("b5"))).toEqual(right);
  expect(safe.length).toBeGreaterThan(right.length);
});

test("of two ways to the ring, only the one that moves the guard loses a piece", () => {
  const { moves, costly, right } = open("advance");
  expect([reaching(moves, "c5").sort(), right, costly]).toEqual([
    ["b4-c5", "c4-c5"],
    ["b4-c5"],
    ["c4-c5"],
  ]);
});

test.each([
  ["takeTwo", 2],
  ["takeThree", 3],
])("in %s one piece is given for %i, and no other move gains", (name, taken) => {
  const { task, moves, right, gain } = open(name);
  expect(task.line.map(jumpsOf)).toEqual([0, 1, taken]);
  expect(moves.filter((move) => gain(move) > 0)).toEqual(right);
  expect(right.map(gain)).toEqual([taken - 1]);
});

test("going back to d3 loses by repetition, and every other move is right", () => {
  const { moves, right, game, costly } = open("repetition");
  expect(moves.filter((move) => !right.includes(move))).toEqual(reaching(moves, "d3"));
  expect(game("e3-d3").outcome).toEqual({ winner: "t3rminators", reason: "repetition" });
  expect(costly).toEqual([]);
});

test("one step draws whatever the reply, and the others lose the last Soldier", () => {
  const { moves, right, game, after } = open("draw");
  const ends = (move) => [
    ...new Set(legalMoves(after(move)).map((reply) => game(move, reply).outcome.reason)),
  ];
  for (const move of moves) {
    expect(ends(move)).toEqual([right.includes(move) ? "forty-turns" : "captured-all"]);
  }
});

test("a wrong move is followed through the whole exchange", () => {
  expect(exchange(open("theyMust").after("c4-c5"))).toEqual(["c6xc4", "c3xc5"]);
  expect(exchange(open("advance").after("b4-c5"))).toEqual([]);
});
