// The one way that a player's activity changes: a pure function of the state and an event.
//
// An event only records what is wanted or known. The requests that are due then follow from the
// state alone, so a lost reply, a repeated tap and a reload need no cases of their own.

import type { Failure } from "../api/client";
import type { Game, Me } from "../api/types";
import {
  type Activity,
  type Command,
  type Event,
  gameAgainst,
  type Request,
  runningGames,
  type SeekTerms,
  type Source,
} from "./state";

export interface Step {
  state: Activity;
  commands: Command[];
}

export function step(before: Activity, event: Event): Step {
  const commands: Command[] = [];
  const busy = before.busy.filter((queue) => !("queue" in event) || queue !== event.queue);
  const state = followGames(apply(before, event, commands), commands);
  const due = dueRequests(state).filter(({ queue }) => !busy.includes(queue));
  return {
    state: { ...state, busy: [...busy, ...due.map(({ queue }) => queue)] },
    commands: [...commands, ...due],
  };
}

function apply(state: Activity, event: Event, commands: Command[]): Activity {
  const { seek, zenStart, notice } = state;
  switch (event.type) {
    case "seek":
      return startSeek(state, event.terms, commands);
    case "cancel-seek":
      return cancelSeek(state, commands);
    case "accept":
      return { ...state, accepted: event.invitation };
    case "start-zen": {
      if (zenStart) return state;
      if (runningGames(state).length > 0)
        return { ...state, notice: { failure: "already-playing" } };
      const next = event.keepSeek ? state : cancelSeek(state, commands);
      return { ...next, zenStart: { setUp: event.setUp, follow: true }, notice: null };
    }
    case "move":
      return { ...state, move: event.move, notice: null };
    case "dismiss":
      return { ...state, notice: null };
    case "navigated":
      return {
        ...state,
        zenStart: zenStart && { ...zenStart, follow: false },
        notice: notice?.failure === "not-signed-in" ? notice : null,
      };
    case "suspended":
      if (seek) commands.push({ type: "withdraw-seek-on-leaving" });
      return { ...resendSeek(state), suspended: true };
    case "resumed":
      return { ...resendSeek(state), suspended: false };
    case "tick":
      return seek?.stage === "sent" ? resendSeek(state) : state;
    case "seek-lapsed":
      return seek ? { ...state, seek: { stage: "cancelling" } } : state;
    case "seek-changed-in-another-tab":
      return { ...state, seek: null };
    case "me":
      return hearMe(state, event.me, event.source);
    case "game":
      return hearGame(state, event.game);
    case "game-begun":
      return enter(state, event.id, commands);
    case "seek-sent": {
      if (event.game) return { ...enter(state, event.game, commands), seek: null };
      if (seek?.stage !== "unsent" || !sameTerms(seek.terms, event.terms)) return state;
      const stage = sameTerms(state.me?.seek, seek.terms) ? "standing" : "sent";
      return { ...state, seek: { ...seek, stage } };
    }
    case "seek-cancelled":
      return seek?.stage === "cancelling" ? { ...state, seek: null } : state;
    case "zen-started":
      return openZen(state, event.id, commands);
    case "refused":
      return refuse(state, event.request, event.failure);
    case "unanswered": {
      const stopsZen = event.request.type === "start-zen" || event.request.type === "cancel-seek";
      return stopsZen ? playOnDevice(state, commands) : state;
    }
  }
}

function sameTerms(one: SeekTerms | null | undefined, other: SeekTerms): boolean {
  return one?.minutes === other.minutes;
}

function startSeek(state: Activity, terms: SeekTerms, commands: Command[]): Activity {
  const game = gameAgainst(state, "person");
  if (game) {
    commands.push({ type: "open-game", id: game, alert: false });
    return state;
  }
  const { seek } = state;
  if (seek && seek.stage !== "cancelling" && sameTerms(seek.terms, terms)) return state;
  commands.push({ type: "tell-tabs" });
  return { ...state, seek: { stage: "unsent", terms }, notice: null };
}

function cancelSeek(state: Activity, commands: Command[]): Activity {
  if (state.seek?.stage === "cancelling" || !(state.seek ?? state.me?.seek)) return state;
  // A tab that is cut off must not make the seek again when it returns.
  commands.push({ type: "tell-tabs" });
  return { ...state, seek: { stage: "cancelling" } };
}

function resendSeek(state: Activity): Activity {
  const { seek } = state;
  if (!seek || seek.stage === "cancelling") return state;
  return { ...state, seek: { ...seek, stage: "unsent" } };
}

function hearMe(before: Activity, me: Me | null, source: Source): Activity {
  const name = before.me?.name ?? before.lastName;
  const state = { ...before, me, lastName: null };
  if (!me) {
    const notice =
      name && source !== "own-change" ? ({ failure: "not-signed-in" } as const) : state.notice;
    return { ...state, seek: null, accepted: null, zenStart: null, move: null, notice };
  }
  if (state.notice?.failure === "not-signed-in" && !before.me) state.notice = null;
  if (name && name !== me.name) return { ...state, seek: null };

  const begun = me.playing.filter((id) => !before.me?.playing.includes(id));
  // After a failover, a game that had ended can be running again.
  const known = Object.entries(state.against);
  state.against = Object.fromEntries(
    known.filter(([id, is]) => is !== "over" || !begun.includes(id)),
  );
  if (before.seek ?? before.accepted ?? before.me?.seek ?? before.me?.invitation) {
    state.awaited = [...state.awaited, ...begun];
  }
  // The server withdraws a seek whose socket breaks, and without a socket it must be renewed.
  if (source !== "push") return resendSeek(state);
  const { seek } = state;
  if (seek?.stage === "sent" && sameTerms(me.seek, seek.terms)) {
    state.seek = { ...seek, stage: "standing" };
  } else if (seek?.stage === "standing" && !sameTerms(me.seek, seek.terms)) {
    // It has been paired, which a look-up will show, or else changed on another device.
    state.seek = state.awaited.length > 0 ? { ...seek, stage: "unsent" } : null;
  }
  return state;
}

function hearGame(before: Activity, game: Game): Activity {
  const whom = game.soldiers.computer || game.t3rminators.computer ? "zen" : "person";
  const against = { ...before.against, [game.id]: game.outcome ? "over" : whom } as const;
  const state = { ...before, against };
  if (state.move?.game !== game.id || game.version < state.move.version) return state;

  const { after, move } = state.move;
  if (!game.outcome && game.moves.join() === after.join()) return state;
  if (game.moves[after.length] === move) return { ...state, move: null };
  return { ...state, move: null, notice: { failure: "move-lost", game: game.id } };
}

function refuse(state: Activity, request: Request, failure: Failure): Activity {
  switch (request.type) {
    case "look-up":
      return { ...state, against: { ...state.against, [request.id]: "unreadable" } };
    case "send-move":
      if (state.move?.version !== request.move.version) return state;
      return { ...state, move: null, notice: { failure, game: request.move.game } };
    case "start-zen":
      return state.zenStart ? { ...state, zenStart: null, notice: { failure } } : state;
    case "send-seek":
      // A seek that is cancelled must still be withdrawn, as an earlier request may have placed it.
      if (!state.seek || state.seek.stage === "cancelling") return state;
      return { ...state, seek: null, notice: { failure } };
    case "cancel-seek":
      return { ...state, seek: null, notice: { failure } };
  }
}

/** Takes the player to a game that they were waiting for, once it is known whom it is against. */
function followGames(before: Activity, commands: Command[]): Activity {
  let state = before;
  for (const id of state.awaited) {
    if (state.against[id] === "person") state = enter(state, id, commands);
  }
  const awaited = state.awaited.filter((id) => !state.against[id]);
  if (gameAgainst(state, "person")) return { ...state, awaited, seek: null, zenStart: null };
  const zen = gameAgainst(state, "zen");
  return { ...(zen ? openZen(state, zen, commands) : state), awaited };
}

/** Opens a game against a person, on the first news of it. */
function enter(state: Activity, id: string, commands: Command[]): Activity {
  if (state.entered.includes(id)) return state;
  commands.push({ type: "open-game", id, alert: true });
  const against = { ...state.against, [id]: "person" } as const;
  const entered = [...state.entered, id];
  return { ...state, against, entered, seek: null, accepted: null, zenStart: null };
}

function openZen(state: Activity, id: string, commands: Command[]): Activity {
  if (state.zenStart?.follow) commands.push({ type: "open-game", id, alert: false });
  return { ...state, zenStart: null };
}

/** The server did not answer. If it has started a game all the same, that is the one to play. */
function playOnDevice(state: Activity, commands: Command[]): Activity {
  const [running] = runningGames(state);
  if (running) return openZen(state, running, commands);
  const { zenStart } = state;
  if (zenStart?.follow) commands.push({ type: "open-device-game", setUp: zenStart.setUp });
  return { ...state, zenStart: null };
}

function dueRequests(state: Activity): Request[] {
  const { me, seek, zenStart, move } = state;
  if (!me || state.suspended) return [];
  const due: Request[] = [];
  const unknown = [...me.playing, ...state.awaited].find((id) => !state.against[id]);
  if (unknown) due.push({ type: "look-up", queue: "look-up", id: unknown });
  // Each move has its own queue, so that one whose answer is late does not hold up the next.
  if (move) due.push({ type: "send-move", queue: `move ${move.game} ${move.version}`, move });

  if (seek?.stage === "cancelling") due.push({ type: "cancel-seek", queue: "seek" });
  // A game that is not yet known may be the very one that was asked for.
  else if (!unknown) {
    if (seek?.stage === "unsent") due.push({ type: "send-seek", queue: "seek", terms: seek.terms });
    if (zenStart) due.push({ type: "start-zen", queue: "zen", setUp: zenStart.setUp });
  }
  return due;
}
