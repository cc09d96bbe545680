import { expect, test } from "vitest";
import { mergeLadders, readLadder, winsAt } from "./ladder";

const game = (at, result = "win", level = "zen-duck") => ({ id: `g${at}`, level, result, at });
const run = (from, count, ...rest) =>
  Array.from({ length: count }, (_, index) => game(from + index, ...rest));
const ladderOf = (...games) => readLadder({ games: games.flat() });

test("damaged games are left out, and a level of a later release is kept", () => {
  const later = game(2, "draw", "zen-owl");
  const damaged = [null, 7, { ...game(3), result: "won" }, { ...game(4), at: "4" }, { id: "g" }];
  expect(ladderOf(later, damaged, game(1)).games).toEqual([game(1), later]);
  expect(readLadder({ games: "none" })).toEqual({ games: [] });
});

test("a game counts once, at the earliest time that any device gave it", () => {
  const [one, other] = [ladderOf(game(1)), ladderOf({ ...game(1), at: 9 })];
  expect(mergeLadders(other, one)).toEqual(one);
});

test("the first 99 wins at each level are kept, and the latest 20 games", () => {
  const [fox, losses] = [game(200, "win", "zen-fox"), run(300, 25, "loss")];
  const { games } = ladderOf(run(0, 120), fox, losses);
  expect(games).toEqual([...run(0, 99), fox, ...losses.slice(5)]);
});

test("the latest three losses at each level are kept", () => {
  const [losses, draws] = [run(0, 5, "loss"), run(10, 20, "draw", "zen-fox")];
  expect(ladderOf(losses, draws).games).toEqual([...losses.slice(2), ...draws]);
});

test("the count of wins stops at 99, so that it never falls", () => {
  expect(winsAt(ladderOf(run(0, 110)), "zen-duck")).toBe(99);
  expect(winsAt(ladderOf(run(0, 2), game(3, "loss")), "zen-duck")).toBe(2);
});

test("neither the order of a merge nor merging again changes it", () => {
  const one = ladderOf(run(0, 70), run(100, 15, "loss"), { ...game(500), id: "same" });
  const other = ladderOf(run(40, 60), run(110, 15, "draw"), { ...game(500, "loss"), id: "same" });
  const merged = mergeLadders(one, other);
  expect(mergeLadders(other, one)).toEqual(merged);
  expect(mergeLadders(merged, one)).toEqual(merged);
  expect(mergeLadders(merged, merged)).toEqual(merged);
});
