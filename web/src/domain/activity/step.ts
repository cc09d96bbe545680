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
  const after = apply(before, event, commands);
  const isPlaying = runningGames(after).length > 0;
  const state = followAttention(before, isPlaying ? { ...after, ...NO_SEEK } : after);
  const due = dueRequests(state).filter(({ queue }) => !busy.includes(queue));
  return {
    state: { ...state, busy: [...busy, ...due.map(({ queue }) => queue)] },
    commands: [...commands, ...due],
  };
}

function apply(state: Activity, event: Event, commands: Command[]): Activity {
  const { seek, notice } = state;
  switch (event.type) {
    case "seek":
      return startSeek(state, event.terms, commands);
    case "cancel-seek":
      return cancelSeek(state, commands);
    case "accept":
      return { ...state, accepted: event.invitation };
    case "move":
      // Whoever plays on no longer wants to resign.
      return { ...state, move: event.move, resignation: null, notice: null };
    case "resign":
      return { ...state, resignation: event.game, notice: null };
    case "finished":
      return { ...state, finished: event.games };
    case "dismiss":
      return { ...state, notice: null };
    case "dismiss-ended":
      return { ...state, ended: null };
    case "attention":
      return { ...state, elsewhere: event.elsewhere };
    case "navigated":
      return { ...state, notice: notice?.failure === "not-signed-in" ? notice : null };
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
      return hearMe(state, event.me, event.source, commands);
    case "game":
      return hearGame(state, event.game);
    case "game-begun":
      return enter(state, event.id, commands);
    case "seek-sent":
      if (event.game) return { ...enter(state, event.game, commands), seek: null };
      return acknowledgeSeek(state, event.terms, event.askFirst);
    case "seek-cancelled":
      return seek?.stage === "cancelling" ? { ...state, seek: null } : state;
    case "finished-sent":
      return withoutFinished(state, event.began);
    case "refused":
      return refuse(state, event.request, event.failure);
    case "unanswered":
      return state;
  }
}

function startSeek(state: Activity, terms: SeekTerms, commands: Command[]): Activity {
  const [game] = runningGames(state);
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

function hearMe(before: Activity, me: Me | null, source: Source, commands: Command[]): Activity {
  const name = before.me?.name ?? before.lastName;
  let state: Activity = { ...before, me, lastName: null };
  if (!me) {
    const notice = name ? ({ failure: "not-signed-in" } as const) : state.notice;
    return { ...state, ...NO_SEEK, accepted: null, move: null, resignation: null, notice };
  }
  if (state.notice?.failure === "not-signed-in" && !before.me) state.notice = null;
  // A guest's yes was to an unrated game, and does not stand for the account that follows them.
  if (name && name !== me.name) return { ...state, ...NO_SEEK, accepted: null };

  const begun = me.playing.filter((id) => !before.me?.playing.includes(id));
  // After a failover, a game that had ended can be running again.
  state.over = state.over.filter((id) => !begun.includes(id));
  state = hearSeek(before, state, source);
  const wasWaiting = before.seek ?? before.accepted ?? before.me?.seek ?? before.me?.invitation;
  return wasWaiting && begun[0] ? enter(state, begun[0], commands) : state;
}

function hearGame(before: Activity, game: Game): Activity {
  const others = before.over.filter((id) => id !== game.id);
  const state = { ...before, over: game.outcome ? [...others, game.id] : others };
  if (game.outcome && state.resignation === game.id) state.resignation = null;
  if (state.move?.game !== game.id || game.version < state.move.version) return state;

  const { after, move } = state.move;
  if (!game.outcome && game.moves.join() === after.join()) return state;
  if (game.moves[after.length] === move) return { ...state, move: null };
  return { ...state, move: null, notice: { failure: "move-lost", game: game.id } };
}

function refuse(state: Activity, request: Request, failure: Failure): Activity {
  switch (request.type) {
    case "send-move":
      if (state.move?.version !== request.move.version) return state;
      return { ...state, move: null, notice: { failure, game: request.move.game } };
    case "send-resignation":
      if (state.resignation !== request.game) return state;
      return { ...state, resignation: null, notice: failure === "game-over" ? null : { failure } };
    case "send-finished":
      return withoutFinished(state, request.began);
    case "send-seek":
      // A seek that is cancelled must still be withdrawn, as an earlier request may have placed it.
      if (!wantedSeek(state)) return state;
      return { ...state, seek: null, notice: { failure } };
    case "cancel-seek":
      return { ...state, seek: null, notice: { failure } };
  }
}

function withoutFinished(state: Activity, began: number): Activity {
  return { ...state, finished: state.finished.filter((other) => other !== began) };
}

/** Opens a game that the player was waiting for, on the first news of it. */
function enter(state: Activity, id: string, commands: Command[]): Activity {
  if (state.entered.includes(id)) return state;
  commands.push({ type: "open-game", id, alert: true });
  const entered = [...state.entered, id];
  // A reply can bring the game while `me` still has the question that led to it.
  return { ...state, ...NO_SEEK, entered, accepted: null, answered: isAsked(state) };
}

function dueRequests(state: Activity): Request[] {
  const { me, seek, move, resignation, finished } = state;
  if (!me || state.suspended) return [];
  const due: Request[] = [];
  // Each move has its own queue, so that one whose answer is late does not hold up the next.
  if (move) due.push({ type: "send-move", queue: `move ${move.game} ${move.version}`, move });
  if (resignation) due.push({ type: "send-resignation", queue: "resign", game: resignation });
  const began = finished.at(-1);
  if (began) due.push({ type: "send-finished", queue: "finished", began, owner: me.id });

  if (seek?.stage === "cancelling") due.push({ type: "cancel-seek", queue: "seek" });
  if (seek?.stage === "unsent") {
    due.push({ type: "send-seek", queue: "seek", terms: seek.terms, askFirst: asksFirst(state) });
  }
  return due;
}
