import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { START } from "../../platform/rules/rules";
import { Entry } from "./entry";

/** The Soldier on c3 can go round four enemies either way, and e7 can only step. */
const RING = "3/3/4S/5/1T3/T1T2/1TS2/3/3 s 0";

function entering(start, ...taps) {
  const position = signal(start);
  const moves = [];
  const entry = new Entry(position, (move) => moves.push(move));
  for (const point of taps) entry.tap(point);
  return { entry, position, moves };
}

test("a step is a piece and then a point", () => {
  expect(entering(START, "b4", "c4", "c5").moves).toEqual(["c4-c5"]);
});

test("an open capture lights its piece and landings, and nothing else", () => {
  expect(entering(RING).entry.lit.value).toEqual(["c3", "a3", "c5"]);
  expect(entering(START).entry.lit.value).toEqual([]);
});

test("a piece that cannot capture points to those that must", () => {
  const { entry, moves } = entering(RING, "e7", "e6");
  expect([entry.hint.value, entry.selected.value, moves]).toEqual(["must-capture", undefined, []]);
  expect(entry.lit.value).toContain("c3");
});

test("two chains with the same ends are told apart by their paths", () => {
  expect(entering(RING, "c3", "a3", "a5", "c5", "c3").moves).toEqual(["c3xa3xa5xc5xc3"]);
  expect(entering(RING, "c3", "c5", "a5", "a3", "c3").moves).toEqual(["c3xc5xa5xa3xc3"]);
});

test("half a chain is no move, and no other piece moves in the middle of one", () => {
  const { entry, moves } = entering(RING, "c3", "a3", "e7", "e6");
  expect([entry.hint.value, entry.path.value, moves]).toEqual(["must-continue", ["c3", "a3"], []]);
});

test("a chain can be backed out of before its last jump", () => {
  const { entry, moves } = entering(RING, "c3", "a3", "a5", "c5");
  entry.backOut();
  expect([entry.path.value, moves]).toEqual([[], []]);
});

test("what was entered is dropped when the position goes, even if it comes back", () => {
  const { entry, position, moves } = entering(START, "c4");
  position.value = null;
  entry.tap("c5");
  position.value = START;
  entry.tap("c5");
  expect(moves).toEqual([]);
});

test("dropping a piece that could not be lifted moves no other", () => {
  const { entry, moves } = entering(RING);
  entry.lift("e7");
  entry.drop("e7", "c5");
  expect([entry.path.value, moves]).toEqual([[], []]);
});
