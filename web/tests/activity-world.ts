// A small server, a bad network and some tabs, for running the activity's state machine at random.

import { restore, saveMove, saveTab } from "../src/domain/activity/saved";
import { step } from "../src/domain/activity/step";

/** A seeded generator (a linear congruential one) of numbers in [0, 1). */
export function randomFrom(seed) {
  let state = Math.imul(seed, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function frozen(value) {
  if (!Object.isFrozen(value)) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** One player's part of the server, by the rules in docs/api.md. */
class Server {
  seek = null;
  games = [];
  history = new Set();
  onChange = () => {};
  /** Another player whose seek fits: null, or `{ busy }`. */
  rival = null;

  running() {
    return this.games.find((game) => !game.outcome);
  }

  me() {
    const playing = this.running() ? [this.running().id] : [];
    return { id: "1", name: "mita", guest: false, seek: this.seek, invitation: null, playing };
  }

  end(game) {
    if (game) Object.assign(game, { version: game.version + 1, outcome: { reason: "resigned" } });
    this.onChange();
  }

  /** Two seeks that fit are paired if both are ready, and otherwise wait for an answer. */
  setSeek(seek) {
    if (seek && this.rival && !seek.ask_first && !this.rival.busy) return this.pair();
    const found = this.rival && { minutes: 10, rated: true, ms_left: 20_000 };
    this.seek = seek && { ...seek, found };
    this.onChange();
  }

  /** The other player comes, answers or goes. */
  setRival(rival) {
    this.rival = rival;
    return this.setSeek(this.seek);
  }

  /** The time to answer runs out, and whoever was asked loses their seek. */
  timeOut() {
    if (!this.seek?.found) return;
    if (this.rival.busy) this.rival = null;
    this.setSeek(this.seek.ask_first ? null : this.seek);
  }

  /** A lasting seek stays when the player's last socket closes, until it lapses. */
  loseSockets() {
    this.setSeek(this.seek && { ...this.seek, ask_first: true });
  }

  pair() {
    this.seek = this.rival = null;
    const id = `game ${this.games.length}`;
    this.games.push({ id, version: 0, moves: [], outcome: null });
    this.onChange();
    return id;
  }

  answer(request) {
    const refused = (failure) => ({ type: "refused", request, failure });
    const game = this.games.find(({ id }) => id === (request.game ?? request.move?.game));
    switch (request.type) {
      case "send-seek": {
        const paired = this.running();
        if (paired?.moves.length) return refused("already-playing");
        const { terms, askFirst } = request;
        const { minutes, any_clock = false, casual = false } = terms;
        const id = paired?.id ?? this.setSeek({ minutes, any_clock, casual, ask_first: askFirst });
        return { type: "seek-sent", terms, askFirst, game: id ?? null };
      }
      case "cancel-seek":
        this.setSeek(null);
        return { type: "seek-cancelled" };
      case "send-resignation":
        if (game.outcome) return refused("game-over");
        this.end(game);
        return { type: "game", game: { ...game } };
      case "send-finished":
        this.history.add(request.began);
        return { type: "finished-sent", began: request.began };
      case "send-move": {
        const { after, move } = request.move;
        if (game.moves[after.length] !== move) {
          if (game.outcome) return refused("game-over");
          if (game.moves.length !== after.length) return refused("wrong-turn");
          Object.assign(game, { version: game.version + 1, moves: [...game.moves, move] });
        }
        return { type: "game", game: { ...game } };
      }
    }
  }
}

class Tab {
  constructor(world) {
    this.world = world;
    this.load(null);
  }

  load(saved) {
    this.state = restore({ tab: saved, ...this.world.saved }, 0);
    /** Each is `{ request }`, and gains its `answer` when the server has it. */
    this.requests = [];
    /** What is on its way down the socket, or null with no socket. */
    this.pushes = null;
    /** The commands that were not requests, since the page was loaded. */
    this.done = [];
  }

  dispatch(event) {
    const before = frozen(this.state);
    const { state, commands } = step(before, frozen(event));
    this.state = state;
    if (state.move !== before.move) this.world.saved.move = saveMove(state.move, 0);
    if (state.resignation !== before.resignation) this.world.saved.resignation = state.resignation;
    this.world.check(this, event, commands);
    for (const command of commands) {
      if (command.queue) this.requests.push({ request: command });
      else this.done.push(command);
      if (command.type === "withdraw-seek-on-leaving") this.world.server.setSeek(null);
      if (command.type === "ask-first-on-leaving") {
        this.world.server.answer({ type: "send-seek", terms: command.terms, askFirst: true });
      }
      if (command.type !== "tell-tabs") continue;
      for (const tab of this.world.tabs) {
        if (tab !== this) tab.dispatch({ type: "seek-changed-in-another-tab" });
      }
    }
  }

  poll() {
    this.dispatch({ type: "me", me: this.world.server.me(), source: "fresh" });
  }

  connect() {
    this.pushes = [{ type: "me", me: this.world.server.me(), source: "fresh" }];
  }

  disconnect() {
    const hadSocket = this.pushes !== null;
    this.pushes = null;
    if (hadSocket && this.world.tabs.every((tab) => !tab.pushes)) this.world.server.loseSockets();
  }

  hear() {
    if (this.pushes?.length) this.dispatch(this.pushes.shift());
  }

  /** Takes a request to the server, or its answer back. Either can be `lost`. */
  carry(flight, lost = false) {
    const { request, answer } = flight;
    if (!answer && !lost) {
      flight.answer = this.world.server.answer(request);
      return;
    }
    // This is followed by a reading of `me`, as in `requests.ts`.
    if (!lost && request.type === "cancel-seek") this.poll();
    this.requests = this.requests.filter((other) => other !== flight);
    this.dispatch({ ...(lost ? { type: "unanswered", request } : answer), queue: request.queue });
  }

  reload() {
    this.dispatch({ type: "suspended" });
    this.disconnect();
    const { elsewhere } = this.state;
    this.load(saveTab(this.state, 0));
    this.dispatch({ type: "attention", elsewhere });
  }
}

export class World {
  server = new Server();
  saved = { move: null, resignation: null };

  /** `check` is called with each tab, event and the commands that came of it. */
  constructor(tabCount, check) {
    this.check = check;
    this.tabs = Array.from({ length: tabCount }, () => new Tab(this));
    let told = JSON.stringify(this.server.me());
    this.server.onChange = () => {
      const me = this.server.me();
      if (JSON.stringify(me) === told) return;
      told = JSON.stringify(me);
      for (const tab of this.tabs) tab.pushes?.push({ type: "me", me, source: "push" });
    };
    this.mend();
  }

  /** A seek lapses if no socket has come back for a while. */
  lapse() {
    if (this.tabs.every((tab) => !tab.pushes)) this.server.setSeek(null);
  }

  /** The network works from now on, and everything that is under way comes to its end. */
  mend(ticks = 5) {
    for (const tab of this.tabs) if (!tab.pushes) tab.connect();
    for (let round = 0; round < 10 * ticks + 9; round++) {
      for (const tab of this.tabs) {
        while (tab.pushes.length) tab.hear();
        for (const flight of tab.requests) tab.carry(flight);
        if (round % 10 === 9) tab.dispatch({ type: "tick" });
      }
    }
  }
}
