// What a player is doing, as one plain value. Only `step` changes it.

import type { Failure } from "../api/client";
import type { Game, Me, Minutes, Zen } from "../api/types";
import type { Side } from "../board/geometry";

/** The game that a seek asks for. */
export interface SeekTerms {
  minutes: Minutes;
}

export interface ZenSetUp {
  opponent: Zen;
  side: Side;
  minutes?: Minutes;
}

/** What this tab wants of the player's seek. One that was made elsewhere shows only in `me`. */
export type SeekWish =
  /** `sent` has been acknowledged, and `standing` has also been seen in `me`. */
  { stage: "unsent" | "sent" | "standing"; terms: SeekTerms } | { stage: "cancelling" };

/** A move that the server has not confirmed. */
export interface UnsentMove {
  game: string;
  /** The game's version and its moves, when the move was made. */
  version: number;
  after: readonly string[];
  move: string;
}

/** A game against Zen that is being started. */
export interface ZenStart {
  setUp: ZenSetUp;
  /** Whether the player is still on the page where they asked, and so is taken to the game. */
  follow: boolean;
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
  /** Whom each running game is against, once it has been seen. `me` gives only the ids. */
  against: Readonly<Record<string, "person" | "zen" | "over" | "unreadable">>;
  /** Games that began while the player was waiting for a person, and are still to be looked up. */
  awaited: readonly string[];
  /** Games that the player has been taken to. Late news of one never pulls them back. */
  entered: readonly string[];
  seek: SeekWish | null;
  /** The invitation that this tab has said yes to. */
  accepted: string | null;
  zenStart: ZenStart | null;
  move: UnsentMove | null;
  notice: Notice | null;
  /** The queues that have a request under way. */
  busy: readonly string[];
  /** The page is being closed, or is frozen in the browser's history. It asks for nothing. */
  suspended: boolean;
}

export const IDLE: Activity = {
  me: undefined,
  lastName: null,
  against: {},
  awaited: [],
  entered: [],
  seek: null,
  accepted: null,
  zenStart: null,
  move: null,
  notice: null,
  busy: [],
  suspended: false,
};

/** How a reading of `me` came. Only a `push` is sure to follow the last with nothing missed. */
export type Source = "push" | "fresh" | "own-change";

export type Event =
  // What the player does.
  | { type: "seek"; terms: SeekTerms }
  | { type: "cancel-seek" }
  | { type: "accept"; invitation: string | null }
  | { type: "start-zen"; setUp: ZenSetUp; keepSeek: boolean }
  | { type: "move"; move: UnsentMove }
  | { type: "dismiss" }
  | { type: "navigated" }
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
  | { type: "seek-sent"; terms: SeekTerms; game: string | null }
  | { type: "seek-cancelled" }
  | { type: "zen-started"; id: string }
  | { type: "game"; game: Game }
  | { type: "refused"; request: Request; failure: Failure }
  | { type: "unanswered"; request: Request };

/** A queue has at most one request under way, so that none overtakes another. */
export type Request = { queue: string } & (
  | { type: "send-seek"; terms: SeekTerms }
  | { type: "cancel-seek" }
  | { type: "start-zen"; setUp: ZenSetUp }
  | { type: "send-move"; move: UnsentMove }
  | { type: "look-up"; id: string }
);

/** What `step` asks to have done. Each request is answered by one event. */
export type Command =
  | Request
  /** With `alert`, a person is waiting there, and the player may be looking elsewhere. */
  | { type: "open-game"; id: string; alert: boolean }
  | { type: "open-device-game"; setUp: ZenSetUp }
  | { type: "tell-tabs" }
  | { type: "withdraw-seek-on-leaving" };

/** Where a player stands with other people. A game against Zen can go on beside any of these. */
export type Doing =
  | { is: "idle" }
  | { is: "seeking"; terms: SeekTerms; cancelling: boolean }
  | { is: "invited"; invitation: string }
  | { is: "playing"; game: string };

export function doingOf(state: Activity): Doing {
  const { me, seek, accepted } = state;
  const game = gameAgainst(state, "person");
  if (game) return { is: "playing", game };
  const terms = seek && seek.stage !== "cancelling" ? seek.terms : me?.seek;
  if (terms) return { is: "seeking", terms, cancelling: seek?.stage === "cancelling" };
  const invitation = accepted ?? me?.invitation?.id;
  return invitation ? { is: "invited", invitation } : { is: "idle" };
}

/** The id of the player's running game against a person, or against Zen. */
export function gameAgainst(state: Activity, whom: "person" | "zen"): string | undefined {
  return state.me?.playing.find((id) => state.against[id] === whom);
}

/** The ids of the player's games, less any whose end has been seen sooner than `me` told of it. */
export function runningGames({ me, against }: Activity): string[] {
  return me?.playing.filter((id) => against[id] !== "over") ?? [];
}
