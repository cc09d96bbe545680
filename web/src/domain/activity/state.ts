// What a player is doing, as one plain value. Only `step` changes it.

import type { Failure } from "../../platform/api/client";
import type { Game, Me, Minutes } from "../../platform/api/types";

/** The games that a seek accepts, in the API's words. */
export interface SeekTerms {
  minutes: Minutes;
  any_clock?: boolean;
  casual?: boolean;
}

interface WantedSeek {
  /** `sent` has been acknowledged, and `standing` has also been seen in `me`. */
  stage: "unsent" | "sent" | "standing";
  terms: SeekTerms;
  /** For how many more ticks the player's last tap stands as a yes, however busy they are. */
  readyTicks: number;
}

/** What this tab wants of the player's seek. One that was made elsewhere shows only in `me`. */
export type SeekWish = WantedSeek | { stage: "cancelling" };

/** A seek that ended without the player's word: they missed the question, or the tab slept. */
export interface EndedSeek {
  why: "missed" | "slept";
  terms: SeekTerms;
}

/** A move that the server has not confirmed. */
export interface UnsentMove {
  game: string;
  /** The game's version and its moves, when the move was made. */
  version: number;
  after: readonly string[];
  move: string;
}

/** Something that went wrong, which the player has still to see. */
export interface Notice {
  failure: Failure;
  /** The game whose move was not played, if that is what went wrong. */
  game?: string;
}

export interface Activity {
  /** The server's latest word: null for a stranger, and undefined until it has answered. */
  me: Me | null | undefined;
  /** Who was signed in before a reload, until the server has answered. */
  lastName: string | null;
  /** Games whose end has been seen, which may be sooner than `me` tells of it. */
  over: readonly string[];
  /** Games that the player has been taken to. Late news of one never pulls them back. */
  entered: readonly string[];
  seek: SeekWish | null;
  /** The question has been answered, here or in another tab. Late news must not ask it again. */
  answered: boolean;
  /** For how many more ticks the end of the seek is put down to a question that went unanswered. */
  askedTicks: number;
  ended: EndedSeek | null;
  /** The tab is hidden, or shows neither the lobby nor the home. */
  elsewhere: boolean;
  /** The invitation that this tab has said yes to. */
  accepted: string | null;
  // The outbox. Each is sent until it is answered, from any page and after a reload.
  move: UnsentMove | null;
  /** The game that the player has resigned. */
  resignation: string | null;
  /** The games that were finished on the device and are due in the history, by when they began. */
  finished: readonly number[];
  notice: Notice | null;
  /** The queues that have a request under way. */
  busy: readonly string[];
  /** The page is being closed, or is frozen in the browser's history. It asks for nothing. */
  suspended: boolean;
}

export const IDLE: Activity = {
  me: undefined,
  lastName: null,
  over: [],
  entered: [],
  seek: null,
  answered: false,
  askedTicks: 0,
  ended: null,
  elsewhere: false,
  accepted: null,
  move: null,
  resignation: null,
  finished: [],
  notice: null,
  busy: [],
  suspended: false,
};

/** How a reading of `me` came. Only a `push` is sure to follow the last with nothing missed. */
export type Source = "push" | "fresh";

export type Event =
  // What the player does.
  /** It is also the yes to an opponent who has been found, and `cancel-seek` is the no. */
  | { type: "seek"; terms: SeekTerms }
  | { type: "cancel-seek" }
  | { type: "accept"; invitation: string | null }
  | { type: "move"; move: UnsentMove }
  | { type: "resign"; game: string }
  | { type: "finished"; games: readonly number[] }
  | { type: "dismiss" | "dismiss-ended" }
  | { type: "navigated" }
  | { type: "attention"; elsewhere: boolean }
  // What the browser does.
  | { type: "suspended" | "resumed" | "tick" | "seek-changed-in-another-tab" }
  /** The tab slept while it was seeking. `queue` is that of a request which is dropped for this. */
  | { type: "seek-lapsed"; queue?: string }
  // What the server says.
  | { type: "me"; me: Me | null; source: Source }
  | { type: "game"; game: Game }
  | { type: "game-begun"; id: string }
  // How a request ended.
  | ({ queue: string } & Answer);

export type Answer =
  | { type: "seek-sent"; terms: SeekTerms; askFirst: boolean; game: string | null }
  | { type: "seek-cancelled" }
  | { type: "finished-sent"; began: number }
  | { type: "game"; game: Game }
  | { type: "refused"; request: Request; failure: Failure }
  | { type: "unanswered"; request: Request };

/** A queue has at most one request under way, so that none overtakes another. */
export type Request = { queue: string } & (
  | { type: "send-seek"; terms: SeekTerms; askFirst: boolean }
  | { type: "cancel-seek" }
  | { type: "send-move"; move: UnsentMove }
  | { type: "send-resignation"; game: string }
  | { type: "send-finished"; began: number; owner: string }
);

/** What `step` asks to have done. Each request is answered by one event. */
export type Command =
  | Request
  /** With `alert`, a person is waiting there, and the player may be looking elsewhere. */
  | { type: "open-game"; id: string; alert: boolean }
  | { type: "tell-tabs" }
  /** These two are sent as the page goes, and get no answer. */
  | { type: "ask-first-on-leaving"; terms: SeekTerms }
  | { type: "withdraw-seek-on-leaving" };

/** Where a player stands with other people. A game on the device can go on beside any of these. */
export type Doing =
  | { is: "idle" }
  | { is: "seeking"; terms: SeekTerms; cancelling: boolean }
  | { is: "invited"; invitation: string }
  | { is: "playing"; game: string };

export function doingOf(state: Activity): Doing {
  const { me, seek, accepted } = state;
  const [game] = runningGames(state);
  if (game) return { is: "playing", game };
  const terms = wantedSeek(state)?.terms ?? me?.seek;
  if (terms) return { is: "seeking", terms, cancelling: seek?.stage === "cancelling" };
  const invitation = accepted ?? me?.invitation?.id;
  return invitation ? { is: "invited", invitation } : { is: "idle" };
}

export function wantedSeek({ seek }: Activity): WantedSeek | null {
  return seek?.stage === "cancelling" ? null : seek;
}

/** Whether the player is busy, and so is to be asked before a game begins. */
export function asksFirst(state: Activity): boolean {
  if (wantedSeek(state)?.readyTicks) return false;
  return state.elsewhere;
}

/** Whether the server was waiting for the player's answer when it last spoke. */
export function isAsked({ me }: Activity): boolean {
  return Boolean(me?.seek?.found && me.seek.ask_first);
}

/** Whether an opponent has been found, and the player has yet to say yes or no. */
export function mustAnswer(state: Activity): boolean {
  if (!isAsked(state) || state.answered || runningGames(state).length > 0) return false;
  return !state.seek || (state.seek.stage !== "cancelling" && asksFirst(state));
}

/** The ids of the player's games on the server. */
export function runningGames({ me, over }: Activity): string[] {
  return me?.playing.filter((id) => !over.includes(id)) ?? [];
}
