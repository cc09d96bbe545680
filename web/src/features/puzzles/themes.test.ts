import { expect, test } from "vitest";
import { finalPosition, inspect, legalMoves, replay } from "../../platform/rules/rules";
import { PUZZLES } from "./puzzles";
import { THEMES, themesOf } from "./themes";

const countOf = (position) => Object.keys(inspect(position).pieces).length;

/** The themes again, from the pieces on the board and not from the moves' text. */
function themesOnBoard({ start, prelude, line }) {
  const positions = replay([...prelude, ...line], start).positions.slice(1);
  const gone = line.map((_, turn) => countOf(positions[turn]) - countOf(positions[turn + 1]));
  const some = (holds) =>
    line.some((_, turn) => turn % 2 === 0 && holds(turn, positions[turn + 1]));
  const free = (turn, after) => turn + 1 < line.length && !inspect(after).mustCapture;
  const loses = (from) => (move) =>
    inspect(finalPosition({ start: from, moves: [move] })).mustCapture;
  return [
    some((turn) => gone.slice(turn, turn + 3).join() === "0,1,2") && "two-for-one",
    some((turn) => gone[turn] >= 4) && "long-chain",
    some((turn, after) => gone[turn] === 0 && inspect(after).mustCapture) && "sacrifice",
    some((turn, after) => gone[turn] === 0 && free(turn, after)) && "quiet-move",
    some((turn, after) => free(turn, after) && legalMoves(after).every(loses(after))) && "trap",
    countOf(positions[0]) <= 6 && "ending",
  ].filter(Boolean);
}

test("every puzzle's themes are what happens on its board, and each theme has dozens", () => {
  const themes = PUZZLES.map(themesOf);
  expect(themes).toEqual(PUZZLES.map(themesOnBoard));
  const counts = THEMES.map((theme) => themes.filter((own) => own.includes(theme)).length);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(36);
});

test("a piece given for one is a sacrifice, and not two for one", () => {
  const [start, line] = ["3/3/5/2T2/5/2S2/2S2/1S1/3 s 0", ["c4-c5", "c6xc4", "c3xc5"]];
  expect(themesOf({ start, prelude: [], line })).toEqual(["sacrifice", "ending"]);
});
