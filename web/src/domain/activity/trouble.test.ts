import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { attention, seek } from "../../../tests/activity-events";
import { randomFrom, World } from "../../../tests/activity-world";
import { doingOf, mustAnswer } from "./state";
import { step } from "./step";

const SEEDS = 400;

/** What must hold after every single event. */
function checkStep(tab, event, commands) {
  const queues = [...tab.requests.map(({ request }) => request), ...commands].flatMap(
    ({ queue }) => queue ?? [],
  );
  assert.deepEqual([...tab.state.busy].sort(), queues.sort(), "one known request to a queue");
  const alerts = [...tab.done, ...commands].flatMap(({ id, alert }) => (alert ? id : []));
  assert.equal(new Set(alerts).size, alerts.length, "one alert to a game");
  if (["seek", "cancel-seek", "resign", "move"].includes(event.type)) {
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
    function trouble(count, { reloads = true, lapses = true, ticks = true } = {}) {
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
          () => ticks && tab.dispatch({ type: "tick" }),
          () => lapses && world.lapse(),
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

/** The first tab seeks, and its player then goes to another page. */
function seekAndGetBusy({ world, tab, trouble }) {
  tab.dispatch(seek(10));
  trouble(10, { reloads: false });
  tab.dispatch(attention(true));
  trouble(30);
  world.mend();
}

/** As above, until a rival has come and the player is being asked. */
function getAsked(scene, rival = { busy: false }) {
  seekAndGetBusy(scene);
  scene.server.setRival(rival);
  scene.trouble(20, { lapses: false });
  scene.world.mend();
}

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
            () => tab.dispatch(attention(pick([true, false]))),
            () => server.setRival(pick([null, { busy: true }, { busy: false }])),
            () => server.timeOut(),
            () => server.seek && server.pair(),
            () => server.end(server.running()),
          ])();
          trouble(8);
        }
        world.mend();
        const game = server.running()?.id;
        const waiting = server.seek && {
          is: "seeking",
          terms: expect.objectContaining({ minutes: server.seek.minutes }),
          cancelling: false,
        };
        for (const { state } of world.tabs) {
          expect(doingOf(state)).toEqual(
            game ? { is: "playing", game } : (waiting ?? { is: "idle" }),
          );
          expect(state).toMatchObject({ me: server.me(), busy: [] });
        }
      }));

    test("a seek stands until it is cancelled", () =>
      forEachSeed(tabs, ({ world, server, tab, trouble }) => {
        tab.dispatch(seek(10));
        trouble(30);
        tab.dispatch(seek(30));
        trouble(30);
        world.mend();
        expect(server.seek).toMatchObject({ minutes: 30, ask_first: false });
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
        server.end(server.running());
        world.mend();
        expect(server.seek).toBeNull();
      }));

    test("a resignation reaches the server, after a reload too", () =>
      forEachSeed(tabs, ({ world, server, tab, trouble }) => {
        const game = server.pair();
        world.mend();
        tab.dispatch({ type: "resign", game });
        trouble(30);
        world.mend();
        expect(server.running()).toBeUndefined();
        expect(tab.state).toMatchObject({ resignation: null, notice: null });
      }));

    test("every game that was finished on the device reaches the history", () =>
      forEachSeed(tabs, ({ world, server, tab, trouble }) => {
        tab.dispatch({ type: "finished", games: [3, 2, 1] });
        trouble(30, { reloads: false });
        world.mend();
        expect([[...server.history], tab.state.finished]).toEqual([[1, 2, 3], []]);
      }));

    test("a seek asks first just while its player is busy", () =>
      forEachSeed(tabs, ({ world, server, tab, pick, trouble }) => {
        tab.dispatch(seek(10));
        for (let turn = 0; turn < 6; turn++) {
          tab.dispatch(attention(pick([true, false])));
          trouble(12);
        }
        world.mend();
        expect(server.seek.ask_first).toBe(tab.state.elsewhere);
      }));

    test("a busy player is asked in every tab, and no game begins without their yes", () =>
      forEachSeed(tabs, (scene) => {
        getAsked(scene);
        expect(scene.server.running()).toBeUndefined();
        for (const { state } of scene.world.tabs) expect(mustAnswer(state)).toBe(true);
      }));

    test("a yes from any tab leads to the game, even if it comes too late or the other is slow", () =>
      forEachSeed(tabs, (scene) => {
        const { world, server, pick, random, trouble } = scene;
        const busy = random() < 0.5;
        getAsked(scene, { busy });
        const tab = pick(world.tabs);
        tab.dispatch(seek(10));
        if (!busy && random() < 0.5) server.timeOut();
        trouble(30, { reloads: false, ticks: false });
        world.mend(3);
        if (busy) server.setRival({ busy: false });
        world.mend();
        const { id } = server.running();
        expect(tab.done).toContainEqual({ type: "open-game", id, alert: true });
        for (const { state } of world.tabs) expect(state.ended).toBeNull();
      }));

    test("a yes that finds the other gone leaves the search on, and asking first again", () =>
      forEachSeed(tabs, (scene) => {
        const { world, server, tab, random, trouble } = scene;
        getAsked(scene);
        tab.dispatch(seek(10));
        if (random() < 0.5) server.timeOut();
        server.setRival(null);
        trouble(30, { reloads: false, ticks: false });
        world.mend(1);
        expect(server.seek).toMatchObject({ ask_first: true, found: null });
        expect(tab.state.ended).toBeNull();
      }));

    test("a no from any tab ends the search, and is not taken for a missed question", () =>
      forEachSeed(tabs, (scene) => {
        const { world, server, pick, trouble } = scene;
        getAsked(scene);
        const tab = pick(world.tabs);
        tab.dispatch({ type: "cancel-seek" });
        for (const { state } of world.tabs) expect(mustAnswer(state)).toBe(false);
        // A tab that loads while the no is on its way can know nothing of it.
        trouble(30, { reloads: false });
        world.mend();
        expect(server.seek).toBeNull();
        for (const { state } of world.tabs) expect(state.ended).toBeNull();
      }));

    test("a missed question ends the search and is told of, with a socket or without", () =>
      forEachSeed(tabs, (scene) => {
        const { world, server, tab, trouble } = scene;
        getAsked(scene);
        trouble(20, { reloads: false, lapses: false });
        server.timeOut();
        // A renewal that is under way may make the seek again, until the tab has heard.
        if (!tab.pushes) tab.poll();
        while (tab.pushes?.length) tab.hear();
        trouble(30, { reloads: false });
        world.mend();
        expect(server.seek).toBeNull();
        expect(tab.state.ended).toMatchObject({ why: "missed", terms: { minutes: 10 } });

        tab.dispatch({ type: "seek", terms: tab.state.ended.terms });
        world.mend();
        expect(server.running()).toBeDefined();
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
