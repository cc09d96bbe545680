import { expect, test } from "vitest";
import { attention, START_ZEN, seek } from "../../../tests/activity-events";
import { restore, saveMove, saveTab } from "./saved";
import { doingOf, IDLE } from "./state";
import { step } from "./step";

const ME = { name: "mita", guest: false, seek: null, invitation: null, playing: [] };

function after(...events) {
  const commands = [];
  let state = IDLE;
  for (const event of events) {
    const next = step(state, event);
    state = next.state;
    commands.push(...next.commands);
  }
  return { state, types: commands.map(({ type }) => type) };
}

const heard = (fields, source = "push") => ({
  type: "me",
  me: fields && { ...ME, ...fields },
  source,
});
const seen = (id, zen, fields = {}) => ({
  type: "game",
  queue: "look-up",
  game: {
    id,
    version: 0,
    moves: [],
    soldiers: {},
    t3rminators: { level: zen ? "zen-calm" : null },
    ...fields,
  },
});

test("a seek goes on beside a game against Zen, which takes the player nowhere", () => {
  const waiting = { seek: { minutes: 10 } };
  const { state, types } = after(
    heard(waiting),
    heard({ ...waiting, playing: ["z"] }),
    seen("z", true),
  );
  expect(doingOf(state).is).toBe("seeking");
  expect(types).toEqual(["look-up"]);
});

test("asking for Zen during a game says why not, and keeps the seek", () => {
  const { state, types } = after(
    heard({ seek: { minutes: 10 }, playing: ["z"] }),
    seen("z", true),
    START_ZEN,
  );
  expect(state.notice).toEqual({ failure: "already-playing" });
  expect(types).not.toContain("cancel-seek");
});

test("a game that was running before the page was opened does not pull the player in", () => {
  const { types } = after(heard({ invitation: { id: "i" }, playing: ["p"] }), seen("p", false));
  expect(types).toEqual(["look-up"]);
});

test("a game that had ended, and is running again after a failover, is looked up afresh", () => {
  const ended = seen("p", false, { outcome: { reason: "resigned" } });
  const { state, types } = after(heard({}), ended, heard({ playing: ["p"] }), seen("p", false));
  expect(types).toEqual(["look-up"]);
  expect(doingOf(state)).toEqual({ is: "playing", game: "p" });
});

test("a seek is not sent again while a new game may be its pairing", () => {
  const sent = {
    type: "seek-sent",
    queue: "seek",
    terms: { minutes: 10 },
    askFirst: false,
    game: null,
  };
  const events = [heard({}), seek(10), sent, heard({ playing: ["p"] }, "fresh")];
  expect(after(...events).types).toEqual(["tell-tabs", "send-seek", "look-up"]);
  expect(after(...events, seen("p", true)).types.at(-1)).toBe("send-seek");
});

test("a sign-out is reported, after a reload too, unless it was asked for here", () => {
  const signedOut = { failure: "not-signed-in" };
  expect(after(heard({}), heard(null, "fresh")).state.notice).toEqual(signedOut);
  expect(after(heard({}), heard(null, "own-change")).state.notice).toBeNull();
  expect(after(heard({}), heard(null, "fresh"), heard({}, "own-change")).state.notice).toBeNull();
  const reloaded = restore(saveTab(after(heard({})).state, 0), null, 0);
  expect(step(reloaded, heard(null, "fresh")).state.notice).toEqual(signedOut);
});

test("a move whose answer is late does not hold up the next, and old news does not drop it", () => {
  const move = (version, moves) => ({
    type: "move",
    move: { game: "p", version, after: moves, move: "m" },
  });
  const { state, types } = after(
    heard({}),
    move(0, []),
    seen("p", false, { version: 2, moves: ["m", "n"] }),
    move(2, ["m", "n"]),
    seen("p", false, { version: 1, moves: ["m"] }),
  );
  expect(types).toEqual(["send-move", "send-move"]);
  expect(state).toMatchObject({ move: { version: 2 }, notice: null });
});

test("a seek outlasts a reload, but not a tab that is restored much later", () => {
  const saved = saveTab(after(heard({}), seek(30), { type: "accept", invitation: "i" }).state, 0);
  expect(restore(saved, null, 5000).seek).toMatchObject({
    stage: "unsent",
    terms: { minutes: 30 },
  });
  expect(restore(saved, null, 600_000)).toMatchObject({ seek: null, accepted: "i" });
});

test("a seek keeps its terms across a reload, and one saved by an earlier release stays narrow", () => {
  const terms = { minutes: 15, any_clock: true, casual: true };
  const saved = saveTab(after(heard({}), { type: "seek", terms }).state, 0);
  expect(restore(saved, null, 0).seek).toEqual({ stage: "unsent", terms, readyTicks: 0 });
  const earlier = '{"at":0,"name":"mita","seek":{"stage":"standing","terms":{"minutes":15}}}';
  const narrow = { minutes: 15, any_clock: false, casual: false };
  expect(restore(earlier, null, 0).seek.terms).toEqual(narrow);
});

test("a question that goes just before its seek was missed, but not one that went long before", () => {
  const waiting = { minutes: 10, ask_first: true };
  const questionGoes = [heard({ seek: { ...waiting, found: {} } }), heard({ seek: waiting })];
  const tick = { type: "tick" };
  expect(after(...questionGoes, tick, heard({})).state.ended).toMatchObject({ why: "missed" });
  expect(after(...questionGoes, tick, tick, heard({})).state.ended).toBeNull();
});

test("a yes that cannot be sent does not start a game much later", () => {
  const ticks = Array(5).fill({ type: "tick" });
  const { state } = after(heard({}), attention(true), seek(10), ...ticks);
  const lost = { type: "unanswered", queue: "seek", request: { type: "send-seek" } };
  expect(step(state, lost).commands).toMatchObject([{ type: "send-seek", askFirst: true }]);
});

test("a game against a bot takes the place of one against a person", () => {
  const bot = seen("b", false, { t3rminators: { computer: true, level: null } });
  const { state, types } = after(
    heard({ invitation: { id: "i" } }),
    heard({ playing: ["b"] }),
    bot,
  );
  expect(doingOf(state)).toEqual({ is: "playing", game: "b" });
  expect(types).toContain("open-game");
});

test.each(["", "null", "7", "[1]", "{", '{"at":0,"seek":{"terms":{"minutes":7}},"game":3}'])(
  "stored text that is damaged is left out: %s",
  (text) => {
    expect(restore(text, text, 0)).toEqual(IDLE);
    expect(saveMove(restore(text, text, 0).move, 0)).toBeNull();
  },
);

test("a guest's yes to an invitation does not stand for the account that follows them", () => {
  const asGuest = [heard({ name: "Guest #1", guest: true }), { type: "accept", invitation: "i" }];
  expect(after(...asGuest).state.accepted).toBe("i");
  expect(after(...asGuest, heard({}, "own-change")).state.accepted).toBeNull();
});
