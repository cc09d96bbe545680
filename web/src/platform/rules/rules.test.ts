import { expect, test } from "vitest";
import {
  deadline,
  gameTime,
  inspect,
  legalMoves,
  losesByRepetition,
  moveLimit,
  replay,
  resignation,
  START,
} from "./rules";

const MAZE = "S1S/1S1/1T1T1/TTTTT/1TST1/TTTTT/1T1T1/SSS/2S s 0";

test("a replay gives the start and every position after it", () => {
  expect(replay(["c4-c5", "c6xc4"])).toEqual({
    positions: [
      "TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0",
      "TTT/TTT/TTTTT/TTTTT/2S2/SS1SS/SSSSS/SSS/SSS t 1",
      "TTT/TTT/TTTTT/TT1TT/5/SSTSS/SSSSS/SSS/SSS s 0",
    ],
    outcome: null,
  });
});

test("a refusal is thrown with its cause, and the next question is answered", () => {
  expect(() => replay(["c4-c5", "a6-a5"])).toThrow("capturing is compulsory");
  expect(() => inspect("nonsense")).toThrow();
  expect(() => inspect(START, ["c4", "c6"])).toThrow("no legal move begins that way");
  expect(legalMoves(START)).toHaveLength(9);
});

test("part of the way through a chain, the jumped piece is gone and the move is not whole", () => {
  const position = "3/3/5/3T1/2T2/1T3/1S3/3/3 s 7";
  expect(inspect(position, ["b3", "b5"])).toEqual({
    pieces: { b5: "soldiers", c5: "t3rminators", d6: "t3rminators" },
    turn: "soldiers",
    turnsToDraw: 33,
    mustCapture: true,
    next: ["d5"],
    move: null,
  });
  expect(inspect(position, ["b3", "b5", "d5", "d7"]).move).toBe("b3xb5xd5xd7");
});

test("a position with 122,232 moves is answered a jump at a time", () => {
  expect(inspect(MAZE, ["c5"]).next).toEqual(["a3", "c3", "e3", "a5", "e5", "a7", "c7", "e7"]);
});

test("the third occurrence loses, the start counts as one, and the second does not lose", () => {
  const there = ["b4-a5", "d6-e5", "a5-b4"];
  expect(losesByRepetition(there, "e5-d6")).toBe(false);
  expect(losesByRepetition([...there, "e5-d6", ...there], "e5-d6")).toBe(true);
});

test("the clocks' limits and their ends are the rules crate's", () => {
  expect([gameTime(10), moveLimit(1), moveLimit(2)]).toEqual([600_000, 60_000, 120_000]);
  expect(() => gameTime(7)).toThrow("10, 15, 30 or 60");
  expect(() => gameTime(10.5)).toThrow("whole number");
  const end = (gameMs, played) => deadline("soldiers", gameMs, played);
  expect(end(600_000, 0)).toEqual({
    afterMs: 60_000,
    outcome: { winner: null, reason: "abandoned" },
  });
  expect(end(120_001, 2).outcome).toEqual({ winner: "t3rminators", reason: "move-time" });
  expect(end(900.4, 2)).toEqual({
    afterMs: 900,
    outcome: { winner: "t3rminators", reason: "time" },
  });
});

test("giving up before one's own first move abandons, and moves of a set-up are nobody's", () => {
  const game = { start: START, moves: ["c4-c5", "c6xc4"] };
  const reasons = (given) =>
    ["soldiers", "t3rminators"].map((side) => resignation(game, given, side).reason);
  expect([0, 1, 2].map(reasons)).toEqual([
    ["resigned", "resigned"],
    ["abandoned", "resigned"],
    ["abandoned", "abandoned"],
  ]);
});
