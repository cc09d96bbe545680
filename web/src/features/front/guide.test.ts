import { expect, test } from "vitest";
import { inspect, legalMoves, pathOf, replay } from "../../platform/rules/rules";
import { GUIDE } from "./guide";

test.each(Object.keys(GUIDE))(
  "the moves of %s are legal, and only winning ends a game",
  (topic) => {
    const { start, moves } = GUIDE[topic];
    const won = { winner: "soldiers", reason: "captured-all" };
    expect(replay(moves, start).outcome).toEqual(topic === "win" ? won : null);
  },
);

test("the set-up has sixteen pieces a side and an empty middle row", () => {
  const pieces = Object.entries(inspect(GUIDE.setUp.start).pieces);
  expect(pieces.filter(([, side]) => side === "soldiers")).toHaveLength(16);
  expect(pieces.filter(([, side]) => side === "t3rminators")).toHaveLength(16);
  expect(pieces.filter(([point]) => point.endsWith("5"))).toEqual([]);
});

test("the step's arrows are all of its legal moves", () => {
  const { start, arrows } = GUIDE.step;
  expect(arrows.map(({ from, to }) => `${from}-${to}`).sort()).toEqual(legalMoves(start).sort());
});

test("the capture is one jump and the chain is three", () => {
  expect(GUIDE.capture.moves.map((move) => pathOf(move).length - 1)).toEqual([1]);
  expect(GUIDE.chain.moves.map((move) => pathOf(move).length - 1)).toEqual([3]);
});

test("the barred jump is shut by the guard, and open without it", () => {
  const { start, arrows } = GUIDE.guard;
  const [{ from, to }] = arrows;
  expect(inspect(start).mustCapture).toBe(false);
  const unguarded = start.replace("3S1", "5");
  expect(inspect(start).pieces[to]).toBe("soldiers");
  expect(legalMoves(unguarded)).toEqual([`${from}x${to}`]);
});
