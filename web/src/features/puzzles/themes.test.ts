import { expect, test } from "vitest";
import { finalPosition, inspect, legalMoves, replay } from "../../platform/rules/rules";
import { PUZZLES } from "./puzzles";
import { LISTED_THEMES, themesOf, themesShown } from "./themes";

const pointsOf = (position) => Object.keys(inspect(position).pieces);
const countOf = (position) => pointsOf(position).length;
const onlyIn = (one, other) => pointsOf(one).find((point) => !pointsOf(other).includes(point));

/** The themes again, from the pieces on the board and not from the moves' text. */
function themesOnBoard({ start, prelude, line }) {
  const positions = replay([...prelude, ...line], start).positions.slice(1);
  const gone = line.map((_, turn) => countOf(positions[turn]) - countOf(positions[turn + 1]));
  const some = (holds) =>
    line.some((_, turn) => turn % 2 === 0 && holds(turn, positions[turn + 1]));
  const free = (turn, after) => turn + 1 < line.length && !inspect(after).mustCapture;
  const loses = (from) => (move) =>
    inspect(finalPosition({ start: from, moves: [move] })).mustCapture;
  const offers = (turn) => gone[turn] === 0 && inspect(positions[turn + 1]).mustCapture;
  const solver = inspect(positions[0]).turn;
  const survives = (turn, after) =>
    inspect(positions[turn + 2]).pieces[onlyIn(after, positions[turn])] === solver;
  const climb = () => onlyIn(positions[1], positions[0])[1] - onlyIn(positions[0], positions[1])[1];
  return [
    inspect(positions[0]).mustCapture && "right-capture",
    some((turn) => gone.slice(turn, turn + 3).join() === "0,1,2") && "two-for-one",
    gone.slice(0, 3).join() === "0,1,3" && "three-for-one",
    some((turn) => gone[turn] >= 4) && "long-chain",
    some((turn) => gone[turn] && gone[turn + 1] && gone[turn + 2]) && "last-word",
    gone[0] === 0 && (solver === "soldiers" ? climb() < 0 : climb() > 0) && "step-back",
    some((turn, after) => offers(turn) && survives(turn, after)) && "left-behind",
    some((turn) => offers(turn) && offers(turn + 2)) && "double-bait",
    some((turn) => offers(turn) && gone[turn + 1] >= 2) && "big-bait",
    some((turn, after) => gone[turn] === 0 && free(turn, after)) && "quiet-move",
    some((turn, after) => free(turn, after) && legalMoves(after).every(loses(after))) && "trap",
    countOf(positions[0]) <= 6 && "ending",
    some(offers) && "sacrifice",
  ].filter(Boolean);
}

const FOUND = PUZZLES.map(themesOf);

test("every puzzle's themes are what happens on its board", () => {
  expect(FOUND).toEqual(PUZZLES.map(themesOnBoard));
});

test.each(LISTED_THEMES)("%s has dozens of puzzles, and at most a quarter of all", (theme) => {
  const count = FOUND.filter((own) => own.includes(theme)).length;
  expect(count).toBeGreaterThanOrEqual(36);
  expect(count).toBeLessThanOrEqual(PUZZLES.length / 4);
});

test("all but one puzzle in twenty has a listed theme", () => {
  const without = FOUND.filter((own) => !own.some((theme) => LISTED_THEMES.includes(theme)));
  expect(without.length).toBeLessThanOrEqual(PUZZLES.length / 20);
});

test("a theme that is not listed is shown only to whoever asks for it", () => {
  expect(themesShown(undefined)).toEqual(LISTED_THEMES);
  expect(themesShown("sacrifice")).toEqual([...LISTED_THEMES, "sacrifice"]);
});

test("a piece given for one is a sacrifice, and not two for one", () => {
  const [start, line] = ["3/3/5/2T2/5/2S2/2S2/1S1/3 s 0", ["c4-c5", "c6xc4", "c3xc5"]];
  expect(themesOf({ start, prelude: [], line })).toEqual(["ending", "sacrifice"]);
});
