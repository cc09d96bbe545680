import { expect, test } from "vitest";
import { attention, seek } from "../../../tests/activity-events";
import { restore, saveMove, saveTab } from "./saved";
import { doingOf, IDLE, mustAnswer } from "./state";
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
const seen = (id, fields = {}) => ({
  type: "game",
  game: { id, version: 0, moves: [], ...fields },
});
const restored = (tab, now) => restore({ tab, move: null, resignation: null }, now);

test("a game that was running before the page was opened does not pull the player in", () => {
  const { types } = after(heard({ invitation: { id: "i" }, playing: ["p"] }), seen("p"));
  expect(types).toEqual([]);
});

test("a game that had ended, and is running again after a failover, is the player's again", () => {
  const ended = [heard({ playing: ["p"] }), seen("p", { outcome: { reason: "resigned" } })];
  expect(doingOf(after(...ended).state)).toEqual({ is: "idle" });
  const { state } = after(...ended, heard({}), heard({ playing: ["p"] }));
  expect(doingOf(state)).toEqual({ is: "playing", game: "p" });
});

test("a seek is not sent again once a game has come of it", () => {
  const terms = { minutes: 10 };
  const sent = { type: "seek-sent", queue: "seek", terms, askFirst: false, game: null };
  const events = [heard({}), seek(10), sent, heard({ playing: ["p"] }, "fresh")];
  expect(after(...events).types).toEqual(["tell-tabs", "send-seek", "open-game"]);
});

test("a player who has said yes is not asked again when the reply comes before the push", () => {
  const terms = { minutes: 10 };
  const asked = [heard({ seek: { ...terms, ask_first: true, found: { ms_left: 9000 } } })];
  expect(mustAnswer(after(...asked).state)).toBe(true);
  const sent = { type: "seek-sent", queue: "seek", terms, askFirst: false, game: "p" };
  expect(mustAnswer(after(...asked, seek(10), sent).state)).toBe(false);
});

test("the end of a sign-in is reported, after a reload too, until there is another", () => {
  const signedOut = { failure: "not-signed-in" };
  expect(after(heard({}), heard(null, "fresh")).state.notice).toEqual(signedOut);
  expect(after(heard({}), heard(null, "fresh"), heard({}, "fresh")).state.notice).toBeNull();
  const reloaded = restored(saveTab(after(heard({})).state, 0), 0);
  expect(step(reloaded, heard(null, "fresh")).state.notice).toEqual(signedOut);
});

test("a player who moves no longer wants to resign", () => {
  const move = { type: "move", move: { game: "p", version: 0, after: [], move: "m" } };
  const resigned = [heard({ playing: ["p"] }), { type: "resign", game: "p" }];
  expect(after(...resigned).state.resignation).toBe("p");
  expect(after(...resigned, move).state.resignation).toBeNull();
});

test("a move whose answer is late does not hold up the next, and old news does not drop it", () => {
  const move = (version, moves) => ({
    type: "move",
    move: { game: "p", version, after: moves, move: "m" },
  });
  const { state, types } = after(
    heard({}),
    move(0, []),
    seen("p", { version: 2, moves: ["m", "n"] }),
    move(2, ["m", "n"]),
    seen("p", { version: 1, moves: ["m"] }),
  );
  expect(types).toEqual(["send-move", "send-move"]);
  expect(state).toMatchObject({ move: { version: 2 }, notice: null });
});

test("a seek outlasts a reload, but not a tab that is restored much later", () => {
  const saved = saveTab(after(heard({}), seek(30), { type: "accept", invitation: "i" }).state, 0);
  expect(restored(saved, 5000).seek).toMatchObject({
    stage: "unsent",
    terms: { minutes: 30 },
  });
  expect(restored(saved, 600_000)).toMatchObject({ seek: null, accepted: "i" });
});

test("a seek keeps its terms across a reload", () => {
  const terms = { minutes: 15, any_clock: true, casual: true };
  const saved = saveTab(after(heard({}), { type: "seek", terms }).state, 0);
  expect(restored(saved, 0).seek).toEqual({ stage: "unsent", terms, readyTicks: 0 });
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

test("a game that comes of an invitation is opened", () => {
  const { state, types } = after(heard({ invitation: { id: "i" } }), heard({ playing: ["b"] }));
  expect(doingOf(state)).toEqual({ is: "playing", game: "b" });
  expect(types).toEqual(["open-game"]);
});

test.each(["", "null", "7", "[1]", "{", '{"at":0,"seek":{"terms":{"minutes":7}},"game":3}'])(
  "stored text that is damaged is left out: %s",
  (text) => {
    expect(restore({ tab: text, move: text, resignation: null }, 0)).toEqual(IDLE);
    expect(saveMove(restore({ tab: text, move: text, resignation: null }, 0).move, 0)).toBeNull();
  },
);

test("a guest's yes to an invitation does not stand for the account that follows them", () => {
  const asGuest = [heard({ name: "Guest #1", guest: true }), { type: "accept", invitation: "i" }];
  expect(after(...asGuest).state.accepted).toBe("i");
  expect(after(...asGuest, heard({}, "fresh")).state.accepted).toBeNull();
});
