// Where a game comes from: the server, or this device.

import type { ReadonlySignal } from "@preact/signals";
import type { Failure } from "../../platform/api/client";
import type { Outcome } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import type { Reading } from "./clock";
import type { History } from "./frames";

export interface Player {
  name: string;
  alias?: string | undefined;
  /** Zen, or a bot. */
  computer: boolean;
  /** The API code of a computer that is one of Zen's levels. */
  level?: string | null;
  guest?: boolean;
  deleted?: boolean;
  /** Their name and their games are only for their class. */
  pupil?: boolean;
  rating?: number | null;
  rating_change?: number | null;
  /** Whether that change was taken back. */
  voided?: boolean | undefined;
  /** The address of their profile, if they have one. */
  profile?: string | undefined;
}

export interface Source {
  players: ReadonlySignal<Record<Side, Player>>;
  /** The sides that are played from this screen. Someone who only looks on has none. */
  seats: ReadonlySignal<readonly Side[]>;
  history: ReadonlySignal<History>;
  /** How many of the history's moves came with the set-up, and were played by nobody. */
  given: ReadonlySignal<number>;
  outcome: ReadonlySignal<Outcome | null>;
  /** Null in a game with no clocks. */
  reading: ReadonlySignal<Reading | null>;
  /** Whether the last move has been waiting for the server for longer than is usual. */
  unconfirmed: ReadonlySignal<boolean>;
  /** Whether a resignation is on its way to the server. */
  resigning: ReadonlySignal<boolean>;
  /** Whether the server has gone silent, so that the game may have moved on unseen. */
  outOfTouch: ReadonlySignal<boolean>;
  /** Whether the player has stopped the clocks, as they may in a game on the device. */
  paused: ReadonlySignal<boolean>;
  failure: ReadonlySignal<Failure | "zen-stalled" | null>;
  /** Whether giving up before a first move loses, as it does in a tournament. */
  forfeits: ReadonlySignal<boolean>;
  /** Takes a whole, legal move for the side to move. */
  play(move: string): void;
  resign(side: Side): void;
}
