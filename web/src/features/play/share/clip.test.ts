import { expect, test } from "vitest";
import { historyOf } from "../../../domain/game/frames";
import { clipOf, shotsOf } from "./clip";

const clip = (moves, { start = "", given = 0, own = null } = {}) =>
  clipOf(historyOf(moves.split(" ").filter(Boolean), start), given, own);
const hops = ({ hops }) => hops.map(({ from, to, taken }) => [from, taken, to].join(" "));

/** Each side has a chain of two. */
const TRADE = "T2/3/4T/1T2S/T4/S3S/5/3/3 s 0";
const TRADED = "a4xa6xc6 e7xe5xe3";

test("of two chains as long the player's own is shown, and else the later", () => {
  expect(hops(clip(TRADED, { start: TRADE, own: "soldiers" }))).toEqual(["a4 a5 a6", "a6 b6 c6"]);
  expect(hops(clip(TRADED, { start: TRADE }))).toEqual(["e7 e6 e5", "e5 e4 e3"]);
});

test("a chain comes before a later capture of one piece", () => {
  const start = "T2/3/4T/1T2S/T4/S4/S4/3/3 s 0";
  expect(clip("a4xa6xc6 e7xe5", { start, own: "t3rminators" }).count).toBe(2);
});

test("with no chain it is the last capture, whoever made it", () => {
  const last = clip("c4-c5 c6xc4 c3xc5", { own: "t3rminators" });
  expect([hops(last), last.side]).toEqual([["c3 c4 c5"], "soldiers"]);
});

test("the step that led to a capture comes before it", () => {
  expect(hops(clip("c4-c5 c6xc4"))).toEqual(["c4  c5", "c6 c5 c4"]);
});

test("with no capture it is the last steps, and with no move of the players' there is none", () => {
  expect(hops(clip("b4-a5 d6-e5"))).toEqual(["b4  a5", "d6  e5"]);
  expect(clip("")).toBeNull();
  expect(clip("c4-c5 c6xc4", { given: 2 })).toBeNull();
});

test("however long the chain, its frames are few, and reach its end", () => {
  for (let count = 1; count <= 16; count++) {
    const shots = shotsOf({ hops: Array(count + 1), count });
    expect(shots.length).toBeLessThan(70);
    expect(shots.at(-1).time).toBeGreaterThan(count + 1);
  }
});
