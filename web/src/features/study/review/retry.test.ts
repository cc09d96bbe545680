import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { engine } from "../../../../tests/reviews";
import { inspect, pathOf, replay } from "../../../platform/rules/rules";
import { Retry } from "./retry";

const [START] = replay([]).positions;
const CHOICES = engine("choices", START, [], 10_000);
const PUNISHED = CHOICES.find(({ line }) => line[0] === "a4-a5").line;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const piecesAfter = (moves) => inspect(replay(moves).positions.at(-1)).pieces;

function enter({ attempt }, move) {
  for (const point of pathOf(move)) attempt.entry.tap(point);
}

/** Every board that is shown until nothing more moves. */
function watch(retry) {
  const boards = [];
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersToNextTimer();
    boards.push(retry.frame.value.pieces);
  }
  return boards;
}

test("the move that was played is punished on the board, which is then given back", () => {
  const retry = new Retry(START, "a4-a5", CHOICES);
  const boards = watch(retry);
  expect(PUNISHED).toHaveLength(6);
  expect(boards).toContainEqual(piecesAfter(PUNISHED));
  expect(boards.at(-1)).toEqual(piecesAfter([]));
});

test("a wrong try cuts that short, is punished in its turn, and is taken back", () => {
  const retry = new Retry(START, "a4-a5", CHOICES);
  vi.advanceTimersByTime(1000);
  const { line } = CHOICES.find((one) => !one.good && one.line[0] !== "a4-a5");
  enter(retry, line[0]);
  const boards = watch(retry);
  expect(line.length).toBeGreaterThan(1);
  expect(boards).toContainEqual(piecesAfter(line));
  expect(boards).not.toContainEqual(piecesAfter(PUNISHED));
  expect([retry.attempt.open.value, retry.attempt.miss.value]).toEqual([true, "costly"]);
});

test("every good move is accepted", () => {
  const good = CHOICES.filter((one) => one.good);
  expect(good.length).toBeGreaterThan(1);
  for (const { line } of good) {
    const retry = new Retry(START, "a4-a5", CHOICES);
    enter(retry, line[0]);
    watch(retry);
    expect(retry.attempt.end.value).toBe("solved");
  }
});

test("a shot that is shown is played to the capture that pays for it", () => {
  const before = PUNISHED.slice(0, 3);
  const start = replay(before).positions[3];
  const choices = engine("choices", start, [], 10_000);
  const retry = new Retry(start, "d6-e5", choices);
  retry.attempt.showSolution();
  expect(choices[0].line).toHaveLength(3);
  expect(watch(retry).at(-1)).toEqual(piecesAfter([...before, ...choices[0].line]));
  expect(retry.attempt.end.value).toBe("shown");
});
