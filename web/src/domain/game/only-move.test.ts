import { computed, signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { historyOf } from "./frames";
import { PAUSE_MS, playOnlyMoves } from "./only-move";
import { GameView } from "./view";

vi.mock("../../platform/navigation/router", () => ({ path: { peek: () => "/" } }));

let page = {};
beforeEach(() => {
  vi.useFakeTimers();
  page = Object.assign(new EventTarget(), {
    hidden: false,
    focused: true,
    dialog: null,
    hasFocus: () => page.focused,
    querySelector: () => page.dialog,
  });
  vi.stubGlobal("document", page);
  vi.stubGlobal("window", page);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function game(played, { start = "", seats = ["t3rminators"], fromTurn = 0 } = {}) {
  const moves = signal(played.split(" ").filter(Boolean));
  const play = vi.fn((move) => (moves.value = [...moves.value, move]));
  const source = {
    history: computed(() => historyOf(moves.value, start)),
    seats: signal(seats),
    given: signal(0),
    outcome: signal(null),
    paused: signal(false),
    outOfTouch: signal(false),
    resigning: signal(false),
    play,
  };
  const view = new GameView(source);
  const stop = playOnlyMoves(view, fromTurn);
  const after = (ms) => {
    vi.advanceTimersByTime(ms);
    return play.mock.calls.flat();
  };
  return { moves, source, view, stop, after };
}

function change(fields, event) {
  Object.assign(page, fields).dispatchEvent(new Event(event));
}

test("the only move is played after the pause, and for the player's own side alone", () => {
  const { after } = game("c4-c5");
  expect(after(PAUSE_MS - 1)).toEqual([]);
  expect(after(9 * PAUSE_MS)).toEqual(["c6xc4"]);
});

test("two on one phone have theirs played in turn, each after a pause, until there is a choice", () => {
  const { after } = game("c4-c5", { seats: ["soldiers", "t3rminators"] });
  expect(after(2 * PAUSE_MS - 1)).toEqual(["c6xc4"]);
  expect(after(9 * PAUSE_MS)).toEqual(["c6xc4", "c3xc5"]);
});

test("a whole chain is played, unless it branches", () => {
  const from = (start) => game("", { start, seats: ["soldiers"] }).after(PAUSE_MS);
  expect(from("T2/3/5/4T/3T1/2T2/2S2/3/S2 s 0")).toEqual(["c3xc5xe5xe7"]);
  expect(from("2T/3/1T3/T4/1T1T1/2T2/2S2/3/2S s 0")).toEqual([]);
});

test("a move that loses by repetition is left to the player", () => {
  const [start, once] = ["2T/S2/2S2/5/5/5/5/3/S2 t 0", "e9-c9 a1-c1 c9-a9 c1-a1"];
  expect(game(once, { start }).after(PAUSE_MS)).toEqual(["a9-c9"]);
  expect(game(`${once} a9-c9 a1-b2 c9-a9 b2-a1`, { start }).after(PAUSE_MS)).toEqual([]);
});

test("a first move that shows the player to be there is left to them", () => {
  expect(game("c4-c5", { fromTurn: 2 }).after(9 * PAUSE_MS)).toEqual([]);
});

test.each([
  ["hidden", { hidden: true }, "visibilitychange"],
  ["behind another", { focused: false }, "blur"],
])("a tab that is %s waits, and then pauses afresh", (_, fields, event) => {
  const { after } = game("c4-c5");
  after(PAUSE_MS / 2);
  change(fields, event);
  expect(after(9 * PAUSE_MS)).toEqual([]);
  change({ hidden: false, focused: true }, "focus");
  expect(after(PAUSE_MS - 1)).toEqual([]);
  expect(after(1)).toEqual(["c6xc4"]);
});

test.each([
  ["the game is paused", ({ source }, is) => (source.paused.value = is)],
  ["the server is silent", ({ source }, is) => (source.outOfTouch.value = is)],
  ["a resignation is on its way", ({ source }, is) => (source.resigning.value = is)],
  ["the player looks back", ({ view }, is) => view.playback.show(is ? 0 : Infinity)],
  ["the piece is in hand", ({ view }, is) => (is ? view.entry.tap("c6") : view.entry.backOut())],
  ["a dialog is open", (_, is) => (page.dialog = is ? {} : null)],
])("it waits while %s", (_, hold) => {
  const held = game("c4-c5");
  hold(held, true);
  expect(held.after(9 * PAUSE_MS)).toEqual([]);
  hold(held, false);
  expect(held.after(3 * PAUSE_MS)).toEqual(["c6xc4"]);
});

test("a move that comes back refused is not sent again", () => {
  const { after, moves } = game("c4-c5");
  after(PAUSE_MS);
  moves.value = ["c4-c5"];
  expect(after(9 * PAUSE_MS)).toEqual(["c6xc4"]);
});

test("nothing is played once the option is off", () => {
  const { after, stop } = game("c4-c5");
  stop();
  expect(after(9 * PAUSE_MS)).toEqual([]);
});
