import { expect, test } from "vitest";
import { pathOf, replay } from "../../platform/rules/rules";
import { highlight } from "./highlights";

test.each(["long-chain", "last-piece"])("%s is cut from a legal game of Zen's", (kind) => {
  const { history, from, soldiers, t3rminators } = highlight(kind);
  expect(replay(history.moves).positions).toEqual(history.positions);
  expect(from).toBeLessThan(history.moves.length);
  expect(soldiers).toMatch(/^Zen /);
  expect(t3rminators).toMatch(/^Zen /);
});

test("the long chain takes at least four pieces", () => {
  expect(pathOf(highlight("long-chain").history.moves.at(-1)).length - 1).toBeGreaterThanOrEqual(4);
});

test("the other replay ends with the capture of the last piece", () => {
  expect(replay(highlight("last-piece").history.moves).outcome.reason).toBe("captured-all");
});
