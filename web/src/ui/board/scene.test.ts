import { expect, test } from "vitest";
import { positionAfter } from "../../../tests/moves";
import { inspect, legalMoves, pathOf } from "../../platform/rules/rules";
import { sceneAfter } from "./scene";

const sceneOf = (pieces, selected) => ({
  pieces,
  bottom: "soldiers",
  selected,
  lit: [],
  nudges: 0,
});

test("a landing is drawn as the rules will have it", () => {
  let jumps = 0;
  for (let game = 1; game <= 12; game++) {
    const played = [];
    while (played.length < 50) {
      const position = positionAfter(played);
      const moves = legalMoves(position);
      if (moves.length === 0) break;
      const { pieces, mustCapture: capture } = inspect(position);
      for (const [from, to] of moves.map(pathOf)) {
        const shown = sceneAfter(sceneOf(pieces, from), { capture, from: { [from]: [to] } }, to);
        expect(shown.pieces).toEqual(inspect(position, [from, to]).pieces);
        jumps += Number(capture);
      }
      played.push(moves[((game * (played.length + 3) ** 2) % 97) % moves.length]);
    }
  }
  expect(jumps).toBeGreaterThan(100);
});

test("a piece that can move is picked, and any other touch is left to the board's owner", () => {
  const ways = { capture: false, from: { c4: ["c5"] } };
  const pieces = { c4: "soldiers", c3: "soldiers" };
  expect(sceneAfter(sceneOf(pieces), ways, "c4")).toMatchObject({ selected: "c4", lit: ["c5"] });
  expect(sceneAfter(sceneOf(pieces), ways, "c3")).toBeUndefined();
  expect(sceneAfter(sceneOf(pieces), ways, "c5")).toBeUndefined();
  expect(sceneAfter(sceneOf(pieces, "c4"), ways, "c4")).toBeUndefined();
});
