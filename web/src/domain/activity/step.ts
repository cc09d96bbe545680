// The one way that a player's activity changes: a pure function of the state and an event.
//
// An event only records what is wanted or known. The requests that are due then follow from the
// state alone, so a lost reply, a repeated tap and a reload need no cases of their own.

import type { Failure } from "../../platform/api/client";
import type { Game, Me } from "../../platform/api/types";
import {
  acknowledgeSeek,
  endSeek,
  followAttention,
  hearSeek,
  NO_SEEK,
  resendSeek,
  tickSeek,
  wishFor,
} from "./seek";
import {
  type Activity,
  asksFirst,
  type Command,
  type Event,
  gameAgainst,
  isAsked,
  type Request,
  runningGames,
  type SeekTerms,
  type Source,
  wantedSeek,
} from "./state";

export interface Step {
  state: Activity;
  commands: Command[];
}

export function step(before: Activity, event: Event): Step {
  const commands: Command[] = [];
  const busy = before.busy.filter((queue) => !("queue" in event) || queue !== event.queue);
  const state = followAttention(before, followGames(apply(before, event, commands), commands));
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
    case "start-zen":
      if (zenStart) return state;
      if (runningGames(state).length > 0)
        return { ...state, notice: { failure: "already-playing" } };
      return { ...state, zenStart: { setUp: event.setUp, follow: true }, notice: null };
    case "move":
      return { ...state, move: event.move, notice: null };
    case "dismiss":
      return { ...state, notice: null };
    case "dismiss-ended":
      return { ...state, ended: null };
    case "attention":
      return { ...state, elsewhere: event.elsewhere };
    case "navigated":
      return {
        ...state,
        zenStart: zenStart && { ...zenStart, follow: false },
        notice: notice?.failure === "not-signed-in" ? notice : null,
      };
    case "suspended":
      if (seek?.stage === "cancelling") commands.push({ type: "withdraw-seek-on-leaving" });
      // Another tab's socket would keep the seek ready, whatever the player is doing there.
      else if (seek) commands.push({ type: "ask-first-on-leaving", terms: seek.terms });
      return { ...resendSeek(state), suspended: true };
    case "resumed":
      return { ...resendSeek(state), suspended: false };
    case "tick":
      return tickSeek(state);
    case "seek-lapsed":
      return endSeek(state, "slept");
    case "seek-changed-in-another-tab":
      return { ...state, ...NO_SEEK, answered: isAsked(state) };
    case "me":
      return hearMe(state, event.me, event.source);
    case "game":
      return hearGame(state, event.game);
    case "game-begun":
      return enter(state, event.id, commands);
    case "seek-sent":
      if (event.game) return { ...enter(state, event.game, commands), seek: null };
      return acknowledgeSeek(state, event.terms, event.askFirst);
    case "seek-cancelled":
      return seek?.stage === "cancelling" ? { ...state, seek: null } : state;
    case "zen-started":
      return openZen(state, event.id, commands);
    case "refused":
      return refuse(state, event.request, event.failure);
    case "unanswered":
      return event.request.type === "start-zen" ? playOnDevice(state, commands) : state;
  }
}

function startSeek(state: Activity, terms: SeekTerms, commands: Command[]): Activity {
  const game = gameAgainst(state, "person");
  if (game) {
    commands.push({ type: "open-game", id: game, alert: false });
    return state;
  }
  commands.push({ type: "tell-tabs" });
  return wishFor(state, terms);
}

function cancelSeek(state: Activity, commands: Command[]): Activity {
  if (state.seek?.stage === "cancelling" || !(state.seek ?? state.me?.seek)) return state;
  // A tab that is cut off must not make the seek again when it returns.
  commands.push({ type: "tell-tabs" });
  return { ...state, ...NO_SEEK, seek: { stage: "cancelling" }, answered: isAsked(state) };
}

function hearMe(before: Activity, me: Me | null, source: Source): Activity {
  const name = before.me?.name ?? before.lastName;
  const state = { ...before, me, lastName: null };
  if (!me) {
    const notice =
      name && source !== "own-change" ? ({ failure: "not-signed-in" } as const) : state.notice;
    return { ...state, ...NO_SEEK, accepted: null, zenStart: null, move: null, notice };
  }
  if (state.notice?.failure === "not-signed-in" && !before.me) state.notice = null;
  // A guest's yes was to an unrated game, and does not stand for the account that follows them.
  if (name && name !== me.name) return { ...state, ...NO_SEEK, accepted: null };

  const begun = me.playing.filter((id) => !before.me?.playing.includes(id));
  // After a failover, a game that had ended can be running again.
  const known = Object.entries(state.against);
  state.against = Object.fromEntries(
    known.filter(([id, is]) => is !== "over" || !begun.includes(id)),
  );
  if (before.seek ?? before.accepted ?? before.me?.seek ?? before.me?.invitation) {
    state.awaited = [...state.awaited, ...begun];
  }
  return hearSeek(before, state, source);
}

function hearGame(before: Activity, game: Game): Activity {
  const whom = game.soldiers.level || game.t3rminators.level ? "zen" : "person";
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
      if (!wantedSeek(state)) return state;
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
  if (gameAgainst(state, "person")) return { ...state, ...NO_SEEK, awaited, zenStart: null };
  const zen = gameAgainst(state, "zen");
  return { ...(zen ? openZen(state, zen, commands) : state), awaited };
}

/** Opens a game against a person, on the first news of it. */
function enter(state: Activity, id: string, commands: Command[]): Activity {
  if (state.entered.includes(id)) return state;
  commands.push({ type: "open-game", id, alert: true });
  const against = { ...state.against, [id]: "person" } as const;
  const entered = [...state.entered, id];
  return { ...state, ...NO_SEEK, against, entered, accepted: null, zenStart: null };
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
  if (unknown) return due;
  if (seek?.stage === "unsent") {
    due.push({ type: "send-seek", queue: "seek", terms: seek.terms, askFirst: asksFirst(state) });
  }
  if (zenStart) due.push({ type: "start-zen", queue: "zen", setUp: zenStart.setUp });
  return due;
}
