import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { randomFrom, World } from "../../tests/activity-world";
import { restore, saveMove, saveTab } from "./saved";
import { doingOf, IDLE } from "./state";
import { step } from "./step";

const SEEDS = 400;
const SET_UP = { opponent: "zen-calm", side: "soldiers" };
const ME = { name: "mita", guest: false, seek: null, invitation: null, playing: [] };

/** What must hold after every single event. */
function checkStep(tab, event, commands) {
  const queues = [...tab.requests.map(({ request }) => request), ...commands].flatMap(
    ({ queue }) => queue ?? [],
  );
  assert.deepEqual([...tab.state.busy].sort(), queues.sort(), "one known request to a queue");
  const alerts = [...tab.done, ...commands].flatMap(({ id, alert }) => (alert ? id : []));
  assert.equal(new Set(alerts).size, alerts.length, "one alert to a game");
  if (["seek", "cancel-seek", "start-zen", "move"].includes(event.type)) {
    const again = step(tab.state, event);
    assert.deepEqual(again.state, tab.state, "a second tap changes nothing");
    assert(!again.commands.some(({ queue }) => queue), "a second tap sends nothing");
  }
}

/** Runs `scene` once for each seed. `trouble(n)` lets n things go right or wrong at random. */
function forEachSeed(tabCount, scene) {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const random = randomFrom(seed);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const world = new World(tabCount, checkStep);
    function trouble(count, { reloads = true } = {}) {
      for (let left = Math.floor(random() * count); left > 0; left--) {
        const tab = pick(world.tabs);
        const carry = (lost) => tab.requests.length && tab.carry(pick(tab.requests), lost);
        pick([
          () => carry(false),
          () => carry(false),
          () => carry(true),
          () => tab.hear(),
          () => tab.hear(),
          () => (tab.pushes ? tab.disconnect() : tab.connect()),
          () => tab.pushes || tab.poll(),
          () => tab.dispatch({ type: "tick" }),
          () => reloads && random() < 0.4 && tab.reload(),
        ])();
      }
    }
    try {
      scene({ world, server: world.server, tab: world.tabs[0], random, pick, trouble });
    } catch (error) {
      error.message = `with seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

const seek = (minutes) => ({ type: "seek", terms: { minutes } });

describe.each([1, 2])(
  "with %i tab(s), through lost replies, broken sockets and reloads",
  { timeout: 60_000 },
  (tabs) => {
    test("whatever the player does, every tab ends up showing what the server has", () =>
      forEachSeed(tabs, ({ world, server, pick, trouble }) => {
        for (let turn = 0; turn < 12; turn++) {
          const tab = pick(world.tabs);
          pick([
            () => tab.dispatch(seek(pick([10, 15]))),
            () => tab.dispatch({ type: "cancel-seek" }),
            () => tab.dispatch({ type: "start-zen", setUp: SET_UP, keepSeek: pick([true, false]) }),
            () => server.seek && server.pair(),
            () => server.end(server.running(pick([true, false]))),
          ])();
          trouble(8);
        }
        world.mend();
        const game = server.running(false)?.id;
        const waiting = server.seek && { is: "seeking", terms: server.seek, cancelling: false };
        for (const { state } of world.tabs) {
          expect(doingOf(state)).toEqual(
            game ? { is: "playing", game } : (waiting ?? { is: "idle" }),
          );
          expect(state).toMatchObject({ me: server.me(), busy: [], zenStart: null, awaited: [] });
        }
      }));

    test("a seek stands until it is cancelled", () =>
      forEachSeed(tabs, ({ world, server, tab, trouble }) => {
        tab.dispatch(seek(10));
        trouble(30);
        tab.dispatch(seek(30));
        trouble(30);
        world.mend();
        expect(server.seek).toEqual({ minutes: 30 });
      }));

    test("a seek that is cancelled, in any tab, stays cancelled", () =>
      forEachSeed(tabs, ({ world, server, tab, pick, trouble }) => {
        tab.dispatch(seek(10));
        trouble(30);
        const canceller = pick(world.tabs);
        // Another tab can cancel only a seek that it shows, and cannot stop a request on its way.
        if (canceller !== tab) world.mend();
        canceller.dispatch({ type: "cancel-seek" });
        trouble(30);
        world.mend();
        expect(server.seek).toBeNull();
      }));

    test("a pairing takes the seeker to the game, and leaves no seek behind", () =>
      forEachSeed(tabs, ({ world, server, tab, random, trouble }) => {
        tab.dispatch(seek(10));
        trouble(30);
        if (!server.seek) world.mend();
        const id = server.pair();
        if (random() < 0.5) tab.dispatch({ type: "cancel-seek" });
        trouble(30, { reloads: false });
        world.mend();
        expect(tab.done).toContainEqual({ type: "open-game", id, alert: true });
        server.end(server.running(false));
        world.mend();
        expect(server.seek).toBeNull();
      }));

    test("asking for Zen opens one game, and leaves no other", () =>
      forEachSeed(tabs, ({ world, server, tab, random, trouble }) => {
        if (random() < 0.5) tab.dispatch(seek(10));
        trouble(20, { reloads: false });
        tab.dispatch({ type: "start-zen", setUp: SET_UP, keepSeek: false });
        trouble(30, { reloads: false });
        world.mend();
        const opened = tab.done.filter(({ type }) => type.startsWith("open-"));
        expect(opened).toHaveLength(1);
        expect(server.games.map(({ id }) => id)).toEqual(opened.flatMap(({ id }) => id ?? []));
        expect(server.seek).toBeNull();
      }));

    test("a move is played exactly once, or the player is told that it was not", () =>
      forEachSeed(tabs, ({ world, server, tab, random, trouble }) => {
        server.pair();
        world.mend();
        const [game] = server.games;
        tab.dispatch({
          type: "move",
          move: { game: game.id, version: 0, after: [], move: "c4-c5" },
        });
        trouble(20);
        const ends = random() < 0.5;
        if (ends) server.end(game);
        trouble(20, { reloads: !ends });
        world.mend();
        expect(tab.state.move).toBeNull();
        expect(game.moves).toEqual(tab.state.notice && ends ? [] : ["c4-c5"]);
      }));
  },
);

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
const seen = (id, computer, fields = {}) => ({
  type: "game",
  queue: "look-up",
  game: { id, version: 0, moves: [], soldiers: {}, t3rminators: { computer }, ...fields },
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
    {
      type: "start-zen",
      setUp: SET_UP,
      keepSeek: false,
    },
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
  const sent = { type: "seek-sent", queue: "seek", terms: { minutes: 10 }, game: null };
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
  expect(restore(saved, null, 5000).seek).toEqual({ stage: "unsent", terms: { minutes: 30 } });
  expect(restore(saved, null, 600_000)).toMatchObject({ seek: null, accepted: "i" });
});

test.each(["", "null", "7", "[1]", "{", '{"at":0,"seek":{"terms":{"minutes":7}},"game":3}'])(
  "stored text that is damaged is left out: %s",
  (text) => {
    expect(restore(text, text, 0)).toEqual(IDLE);
    expect(saveMove(restore(text, text, 0).move, 0)).toBeNull();
  },
);
