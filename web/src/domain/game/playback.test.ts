import { signal } from "@preact/signals";
import { beforeEach, expect, test, vi } from "vitest";
import { historyOf } from "./frames";
import { Playback } from "./playback";

const POSITION = "3/3/T4/3T1/2T2/1T3/1S3/3/3 s 0";
const MOVES = ["b3xb5xd5xd7", "a7-a6", "d7-e7"];

function watching(played) {
  const history = signal(historyOf(MOVES.slice(0, played), POSITION));
  const playback = new Playback(history);
  const trails = [];
  playback.frame.subscribe((frame) => trails.push(frame.trail.join(" ")));
  function reach(turn) {
    history.value = historyOf(MOVES.slice(0, turn), POSITION);
    vi.runAllTimers();
  }
  return { playback, trails, reach };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});

test("a new chain is shown jump by jump, and stays marked", () => {
  const { playback, trails, reach } = watching(0);
  reach(1);
  expect([...new Set(trails)]).toEqual(["", "b3 b5", "b3 b5 d5", "b3 b5 d5 d7"]);
  expect(playback.frame.value.taken).toEqual(["b4", "c5", "d6"]);
});

test("several missed moves are caught up with at once", () => {
  const { trails, reach } = watching(0);
  reach(3);
  expect(trails.filter(Boolean)).toEqual(["d7 e7"]);
});

test("an earlier position stays while new moves arrive", () => {
  const { playback, reach } = watching(2);
  playback.show(1);
  reach(3);
  expect([playback.turn.value, playback.inPast.value]).toEqual([1, true]);
});

test("a move that the server refuses is taken off the board", () => {
  const { playback, reach } = watching(2);
  reach(1);
  expect(playback.frame.value.pieces).toEqual({ a7: "t3rminators", d7: "soldiers" });
});

test("an earlier position that the game has lost is let go", () => {
  const { playback, reach } = watching(3);
  playback.show(2);
  reach(1);
  expect(playback.turn.value).toBe(1);
  reach(3);
  expect([playback.turn.value, playback.inPast.value]).toEqual([3, false]);
});
