import { expect, test } from "vitest";
import { withForfeit } from "./tournament-board";

const calledOff = { winner: null, reason: "abandoned" };

test("a game that was called off is won by whoever its tournament gives the forfeit", () => {
  expect(withForfeit(calledOff, { result: "t3rminators-by-forfeit" }).winner).toBe("t3rminators");
  expect(withForfeit(calledOff, { result: "void" }).winner).toBeNull();
  expect(withForfeit(calledOff, null).winner).toBeNull();
});

test("a game that was played keeps its own winner, whatever the organiser has put in its place", () => {
  const resigned = { winner: "soldiers", reason: "resigned" };
  expect(withForfeit(resigned, { result: "t3rminators-by-forfeit" })).toBe(resigned);
});
