import { expect, test } from "vitest";
import { engine } from "../../../tests/engine";
import { frameAlong } from "../../domain/game/frames";
import { isRight, solverOf } from "../../domain/task/task";
import { POINTS } from "../../platform/geometry";
import {
  finalPosition,
  inspect,
  jumpsOf,
  legalMoves,
  pathOf,
  replay,
  START,
} from "../../platform/rules/rules";
import { STRATEGY } from "./strategy";

const EXERCISES = STRATEGY.flatMap(({ exercises }) => exercises);
const RANKS = [..."987654321"].map((rank) => POINTS.filter((point) => point[1] === rank));

const named = (name) => EXERCISES.find((exercise) => exercise.name === name);
const then = ({ start, moves }, ...more) => ({ start, moves: [...moves, ...more] });
const opened = ({ start, prelude }) => ({ start, moves: prelude });
const outcomeOf = ({ start, moves }) => replay(moves, start).outcome;
const choices = (game) => (outcomeOf(game) ? [] : legalMoves(finalPosition(game)));
const mustCapture = (game) => inspect(finalPosition(game)).mustCapture;
const landing = (game) => pathOf(game.moves.at(-1)).at(-1);
const bestLine = ({ start, moves }) => engine("analyse", start, moves, 1, 200_000).lines[0];

/** The position with these pieces, and the Soldiers to move. */
function positionOf(pieces) {
  const letter = (point) => ({ soldiers: "S", t3rminators: "T" })[pieces[point]] ?? ".";
  const board = RANKS.map((rank) => rank.map(letter).join("")).join("/");
  return `${board.replace(/\.+/g, (empty) => empty.length)} s 0`;
}

const neighbours = (point) =>
  inspect(positionOf({ [point[1] < 5 ? "a9" : "a1"]: "t3rminators", [point]: "soldiers" }), [point])
    .next;

/** The points of the pieces that the Soldiers could jump, if it were their turn again. */
function threatened(game) {
  const position = positionOf(inspect(finalPosition(game)).pieces);
  const taken = (move) => frameAlong(position, pathOf(move).slice(0, 2)).taken;
  return [...new Set(legalMoves(position).flatMap(taken))];
}

/** Whether the opponent must take one piece, and the Soldiers can then take `count`. */
function givesOneFor(count, game) {
  const answered = (reply) => choices(then(game, reply)).some((move) => jumpsOf(move) >= count);
  return choices(game).every((reply) => jumpsOf(reply) === 1 && answered(reply));
}

/** Whether the Soldiers win within `turns` against every defence, with repetition counted. */
function winsWithin(turns, game) {
  const outcome = outcomeOf(game);
  if (outcome || turns === 0) return outcome?.winner === "soldiers";
  const wins = (move) => winsWithin(turns - 1, then(game, move));
  const soldiersMove = inspect(finalPosition(game)).turn === "soldiers";
  return soldiersMove ? choices(game).some(wins) : choices(game).every(wins);
}

const takes = (count) => (game) => jumpsOf(game.moves.at(-1)) >= count;
const wins = (turns) => (game) => winsWithin(turns, game);
const exchanges = (game) => givesOneFor(1, game);

/** What each text asks for: a test of the game after each of the learner's moves. */
const GOALS = {
  firstStep: [(game) => !mustCapture(game)],
  openingHole: [(game) => givesOneFor(2, game), takes(2)],
  eightLines: [(game) => neighbours(landing(game)).length === 8 && !mustCapture(game)],
  fromTheEdge: [(game) => threatened(game).includes("d6") && !mustCapture(game)],
  backUp: [(game) => !game.moves[0].startsWith("c5") && exchanges(game), takes(1)],
  attackTwo: [(game) => threatened(game).length >= 2, takes(1)],
  evenExchange: [exchanges, takes(1)],
  downToOne: [exchanges, takes(1)],
  lastExchange: [wins(3), wins(1)],
  cornered: [wins(5), wins(3), wins(1)],
  shutIn: [(game) => neighbours(landing(game)).includes("c8")],
  noWayBack: [wins(5), wins(3), wins(1)],
};

test.each(EXERCISES)("in $name a move is right if and only if it meets the goal", (task) => {
  const goals = GOALS[task.name];
  expect([solverOf(task), task.line.length]).toEqual(["soldiers", 2 * goals.length - 1]);
  for (const [index, meets] of goals.entries()) {
    const game = then(opened(task), ...task.line.slice(0, 2 * index));
    const right = choices(game).filter((move) => isRight(task, game.moves, move));
    expect(right).toContain(task.line[2 * index]);
    expect(choices(game).filter((move) => meets(then(game, move)))).toEqual(right);
  }
});

test("of nine first steps seven can be jumped, and those to c5 keep the game level", () => {
  const games = legalMoves(START).map((move) => ({ start: START, moves: [move] }));
  expect([games.length, games.filter(mustCapture).length]).toEqual([9, 7]);
  for (const game of games.filter((each) => landing(each) === "c5")) {
    expect([exchanges(game), bestLine(game).evaluation.leader]).toEqual([true, null]);
  }
});

test("seven points have eight lines, and none has more", () => {
  const strong = POINTS.filter((point) => neighbours(point).length >= 8);
  expect(strong).toEqual(["c3", "b4", "d4", "c5", "b6", "d6", "c7"]);
});

test("a piece at the side is jumped only along the edge, and in a corner never", () => {
  const jumpsOver = (point) =>
    neighbours(point).filter(
      (from) => inspect(positionOf({ [from]: "soldiers", [point]: "t3rminators" })).mustCapture,
    );
  for (const point of POINTS.filter((each) => /[ae]/.test(each))) {
    const files = jumpsOver(point).map((from) => from[0]);
    expect(files).toEqual(/[456]/.test(point) ? [point[0], point[0]] : []);
  }
});

test("no reply to the fork saves both pieces", () => {
  const game = then(opened(named("attackTwo")), "c4-c5");
  const winsPiece = (reply) =>
    choices(then(game, reply)).some(
      (move) => jumpsOf(move) && !mustCapture(then(game, reply, move)),
    );
  expect(choices(game).filter((reply) => jumpsOf(reply) || !winsPiece(reply))).toEqual([]);
});

test.each(["openingHole", "attackTwo"])("the engine agrees that %s gets ahead", (name) => {
  const task = named(name);
  expect(bestLine(then(opened(task), task.line[0])).evaluation.leader).toBe("soldiers");
});

test.each(["evenExchange", "downToOne", "shutIn"])("%s ends in a forced win", (name) => {
  const task = named(name);
  const { evaluation } = bestLine(then(opened(task), ...task.line));
  expect(evaluation).toMatchObject({ leader: "soldiers", certain: true });
});

test.each(["lastExchange", "cornered", "noWayBack"])("%s ends with the last piece", (name) => {
  const task = named(name);
  const outcome = outcomeOf(then(opened(task), ...task.line));
  expect(outcome).toEqual({ winner: "soldiers", reason: "captured-all" });
});

test("in the triangle going back to e9 loses by repetition, and every other step to a jump", () => {
  const task = named("noWayBack");
  const game = then(opened(task), ...task.line.slice(0, 3));
  const unjumped = choices(game).filter((move) => !mustCapture(then(game, move)));
  expect(unjumped).toEqual(["d8-e9"]);
  expect(outcomeOf(then(game, "d8-e9"))).toEqual({ winner: "soldiers", reason: "repetition" });
});
