import { expect, test } from "vitest";
import { BLOCKADE, COMEBACK, NARROW_WIN, ROUT } from "../../../tests/won-games";
import { SIDES } from "../../platform/geometry";
import { inspect, opponentOf, pathOf, replay } from "../../platform/rules/rules";
import { BADGES } from "../player/progress/feats";
import { featsOf } from "./feats";

const GAMES = [ROUT, COMEBACK, NARROW_WIN, BLOCKADE];

/** The opponent resigns a game that is not over. */
function earned(moves, side, level) {
  const outcome = replay(moves).outcome ?? { winner: side, reason: "resigned" };
  return featsOf({ moves, side, outcome, level });
}

/** How many moves of the game it takes. */
function firstEarned(badge, moves, side) {
  return moves.findIndex((_, at) => earned(moves.slice(0, at + 1), side).includes(badge)) + 1;
}

test("every badge can be earned in a legal game", () => {
  const all = GAMES.flatMap((moves) => earned(moves, replay(moves).outcome.winner));
  expect(new Set(all)).toEqual(new Set(BADGES));
});

test("a loser keeps what they did, and gets nothing that needs a win", () => {
  expect(earned(COMEBACK, "soldiers", "zen-fox")).toEqual(["chain-2", "hat-trick", "bait"]);
  expect(earned(BLOCKADE, "t3rminators", "zen-fox")).toEqual(["chain-2", "far-end"]);
  expect(earned(ROUT, "t3rminators", "zen-fox")).toEqual([]);
});

test("each star has its own feat, and only a level gives one", () => {
  const stars = (...game) => earned(...game).filter((feat) => feat.includes("/"));
  expect(stars(ROUT, "soldiers", "zen-fox")).toHaveLength(3);
  expect(stars(BLOCKADE, "soldiers", "zen-fox")).toEqual(["zen-fox/win", "zen-fox/eight-left"]);
  expect(stars(NARROW_WIN, "t3rminators", "zen-fox")).toEqual(["zen-fox/win", "zen-fox/chain"]);
  expect(stars(ROUT, "soldiers")).toEqual([]);
});

test("an early resignation is no crushing win, and an abandoned game earns nothing", () => {
  expect(earned(ROUT.slice(0, 2), "soldiers")).toEqual(["first-win"]);
  const outcome = { winner: null, reason: "abandoned" };
  expect(featsOf({ moves: ROUT.slice(0, -1), side: "soldiers", outcome })).toEqual([]);
});

test.each([
  ["chain-2", ROUT, "soldiers", "e5xc7xa5"],
  ["chain-3", ROUT, "soldiers", "a5xc7xe5xe7"],
  ["chain-4", NARROW_WIN, "t3rminators", "c7xe5xc3xe1xa1"],
  ["chain-5", COMEBACK, "t3rminators", "e7xe5xc5xc3xa3xc5xe3"],
  ["hat-trick", ROUT, "soldiers", "b4xd6"],
  ["bait", COMEBACK, "t3rminators", "e7xe5xc5xc3xa3xc5xe3"],
  ["far-end", ROUT, "soldiers", "a7xc7xa9"],
  ["round-trip", ROUT, "soldiers", "a9xe9xc7xa9"],
])("%s comes with the move that makes it", (badge, moves, side, move) => {
  expect(moves[firstEarned(badge, moves, side) - 1]).toBe(move);
});

test.each(GAMES.flatMap((moves, game) => SIDES.map((side) => [game, side, moves])))(
  "the counts agree with the board after every move: game %i, %s",
  (_, side, moves) => {
    const { positions, outcome } = replay(moves);
    const count = (at, whose) =>
      Object.values(inspect(positions[at]).pieces).filter((one) => one === whose).length;
    const takenBy = {};
    let [best, worst, run, longestRun, mostByOne] = [0, 0, 0, 0, 0];
    for (let at = 1; at <= moves.length; at++) {
      const [own, theirs] = [count(at, side), count(at, opponentOf(side))];
      const took = count(at - 1, opponentOf(side)) - theirs;
      const path = pathOf(moves[at - 1]);
      takenBy[path.at(-1)] = (takenBy[path[0]] ?? 0) + took;
      if (took) mostByOne = Math.max(mostByOne, takenBy[path.at(-1)]);
      run = own < count(at - 1, side) ? 0 : run + took;
      longestRun = Math.max(longestRun, run);
      [best, worst] = [Math.max(best, own - theirs), Math.min(worst, own - theirs)];
      const won = at < moves.length || outcome.winner === side;
      const expected = {
        "zen-fox/eight-left": won && own >= 8,
        "close-call": won && own <= 3,
        comeback: won && worst <= -3,
        "head-start": best >= 10,
        "clean-sweep": longestRun >= 8,
        hero: mostByOne >= 8,
        fortress: theirs === 0 && own >= 12,
      };
      const got = earned(moves.slice(0, at), side, "zen-fox");
      for (const [feat, has] of Object.entries(expected)) {
        expect(got.includes(feat), `${feat} after ${at}`).toBe(has);
      }
    }
  },
);
