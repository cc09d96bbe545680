import { expect, test } from "vitest";
import { countOf } from "../../../platform/geometry";
import {
  finalPosition,
  inspect,
  legalMoves,
  opponentOf,
  START,
} from "../../../platform/rules/rules";
import { mirrorMove, TRAPS } from "../public/traps";
import { bookMoves, departureOf, openingOf, trapAt } from "./book";

const after = (moves) => finalPosition({ start: START, moves });
const left = (moves) => departureOf(START, moves.split(" ").filter(Boolean));

/** Every position that the book leads to, images too, by its pieces and its side to move. */
function walk(position, seen = new Map()) {
  const [key, entries] = [position.replace(/ \d+$/, ""), bookMoves(position)];
  if (seen.has(key) || entries.length === 0) return seen;
  seen.set(key, position);
  for (const { move } of entries.filter(({ verdict }) => verdict !== "loses")) {
    walk(finalPosition({ start: position, moves: [move] }), seen);
  }
  return seen;
}

test("in every position, and in its mirror image, the book has just the legal moves", () => {
  const positions = [...walk(after([])).values()];
  expect(positions.length).toBeGreaterThan(600);
  for (const position of positions) {
    const moves = bookMoves(position).map(({ move }) => move);
    expect(moves.sort()).toEqual(legalMoves(position).sort());
  }
});

test("every first move has a name, and no later one", () => {
  expect(legalMoves(START).filter((move) => !openingOf(after([]), move))).toEqual([]);
  expect(openingOf(after(["b4-a5", "d6-e5"]), "c4-c5")).toBeUndefined();
});

test.each(TRAPS)("$name by $mistake is common, and wins a piece by the rules", (trap) => {
  const { approach, mistake, punishment } = trap;
  const entry = bookMoves(after(approach)).find(({ move }) => move === mistake);
  expect(entry.verdict).toBe("loses");
  expect(entry.played).toBeGreaterThan(100);
  const victim = inspect(after(approach)).turn;
  const { pieces, mustCapture } = inspect(after([...approach, mistake, ...punishment]));
  expect(countOf(pieces, opponentOf(victim))).toBeGreaterThan(countOf(pieces, victim));
  expect(mustCapture).toBe(false);
});

test.each(TRAPS)("$name by $mistake is known in the mirror too, and led through", (trap) => {
  const moves = [...trap.approach, trap.mistake].map(mirrorMove);
  const { turn, loss } = departureOf(START, moves);
  expect([turn, loss.trap.name]).toEqual([trap.approach.length, trap.name]);
  for (const move of trap.punishment.map(mirrorMove)) {
    expect(trapAt(after(moves)).next).toBe(move);
    moves.push(move);
  }
  expect(trapAt(after(moves))).toMatchObject({ next: undefined });
});

test("a game leaves the book by a losing move, or where the book or the game ends", () => {
  expect(left("b4-a5 c6-c5 c4xc6")).toMatchObject({
    opening: "riverbank",
    turn: 1,
    loss: { move: "c6-c5", trap: undefined },
  });
  expect(left("c4-c5 c6xc4")).toEqual({ opening: "highRoad", turn: 2 });

  const moves = [];
  while (bookMoves(after(moves)).length > 0) moves.push(bookMoves(after(moves))[0].move);
  const beyond = [...moves, legalMoves(after(moves))[0]];
  expect(departureOf(START, beyond)).toEqual({ opening: expect.any(String), turn: moves.length });
});

test("a game with no moves, or from another start, was never in the book", () => {
  expect(left("")).toBeUndefined();
  expect(departureOf("3/3/5/2T2/5/2S2/2S2/1S1/3 s 0", ["c4-c5"])).toBeUndefined();
});
