// The player's activity in this tab, for every page to read, and the way to send it events.

import { batch, computed, effect, signal } from "@preact/signals";
import { serverAway } from "../../platform/api/connection";
import type { Game } from "../../platform/api/types";
import {
  type Activity,
  type Command,
  doingOf,
  type Event,
  IDLE,
  mustAnswer,
  runningGames,
} from "./state";
import { step } from "./step";

/** As long as a move of each side may take. A player who is unheard for longer has lost on time. */
const GAME_LAPSES_MS = 240_000;

const hasLapsed = signal(false);
effect(() => {
  hasLapsed.value = false;
  if (!serverAway.value) return;
  const timer = setTimeout(() => (hasLapsed.value = true), GAME_LAPSES_MS);
  return () => clearTimeout(timer);
});

const current = signal(IDLE);
let carryOut: (command: Command) => void = () => {};

export const activity = computed(() => current.value);
export const doing = computed(() => doingOf(current.value));

// Each of these changes only with its own part, so that a page is not drawn again for the rest.
export const isPlaying = computed(() => doing.value.is === "playing");
export const seeking = computed(() => doing.value.is === "seeking");
/** The terms of the player's seek, made here or elsewhere. */
export const seekTerms = computed(() => (doing.value.is === "seeking" ? doing.value.terms : null));
/** Whether an opponent has been found, and one of the two has yet to answer. */
export const opponentFound = computed(() => Boolean(current.value.me?.seek?.found));
/** The game that the player is being asked to play. */
export const question = computed(() =>
  mustAnswer(current.value) ? (current.value.me?.seek?.found ?? null) : null,
);
export const endedSeek = computed(() => (seeking.value ? null : current.value.ended));
/** The player's game on the server. */
export const runningGame = computed(() =>
  hasLapsed.value ? undefined : runningGames(current.value)[0],
);
export const cancelling = computed(() => current.value.seek?.stage === "cancelling");
export const accepted = computed(() => current.value.accepted);
export const unsentMove = computed(() => current.value.move);
export const unsentResignation = computed(() => current.value.resignation);
export const notice = computed(() => current.value.notice);

/** The game in the latest answer to a move or a resignation, and when that came by `performance.now()`. */
export const latestAnswer = signal<{ game: Game; at: number } | null>(null);

/** When `me` was last heard, by `performance.now()`. Its times count from then. */
export const meHeardAt = signal(0);

export function dispatch(event: Event): void {
  const { state, commands } = step(current.peek(), event);
  batch(() => {
    if (event.type === "me") meHeardAt.value = performance.now();
    current.value = state;
    for (const command of commands) carryOut(command);
  });
}

/** Sets the state to start from, and what carries out the commands. */
export function openStore(first: Activity, runner: (command: Command) => void): void {
  current.value = first;
  carryOut = runner;
}

/** Resolves as soon as `holds` is true of the activity. */
export async function until(holds: (state: Activity) => boolean): Promise<void> {
  let stop = (): void => {};
  await new Promise<void>((resolve) => {
    stop = current.subscribe((state) => holds(state) && resolve());
  });
  stop();
}
