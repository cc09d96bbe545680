// Looking for a person to play, from the first request to the pairing or the cancellation.

import { computed, effect, signal, untracked } from "@preact/signals";
import { connections, fetchMe, lobby, me } from "../account/session";
import { API_ROOT, answerOf, api, insist } from "../api/client";
import type { Game, Me, Minutes } from "../api/types";
import { keepAwake } from "../device/wake-lock";
import { addresses } from "../shell/addresses";
import { go } from "../shell/router";
import { enterGame, newGames } from "./enter";

type Known = Me | null | undefined;

/** Asked for, and not yet heard of from the server. */
const asked = signal<Minutes | null>(null);

/** The minutes that the player is waiting to play, if they are. */
export const seeking = computed(() => asked.value ?? me.value?.seek?.minutes ?? null);
export const cancelling = signal(false);

/** The clocks for which other people are waiting. A stranger, who has no socket, knows of none. */
export const waiting = computed(() => lobby.value?.waiting.filter(({ count }) => count > 0) ?? []);

/** Whether the seek was made in this tab, which then renews it, and withdraws it on closing. */
let madeHere = false;
let request: Promise<unknown> | null = null;
let renewal: AbortController | undefined;

/** A tab that is offline must not renew a seek that was cancelled in another. */
const cancellations = new BroadcastChannel("guti.seek-cancelled");

/** Looks for an opponent. A pairing calls off the player's game against Zen, at no cost to them. */
export function seek(minutes: Minutes): Promise<void> {
  return ask(minutes);
}

/** Tries once, or, given `until`, for as long as it takes. */
async function ask(minutes: Minutes, until?: AbortController): Promise<void> {
  renewal?.abort();
  renewal = until;
  asked.value = minutes;
  madeHere = true;
  const body = { minutes, leave_zen: true };
  const send = (): Promise<{ game: Game | null }> => answerOf(api.POST("/seeks", { body }));
  const reply = until ? insist(send, until.signal) : send();
  const settled = reply.catch(() => undefined);
  request = settled;
  try {
    const { game } = await reply;
    if (!game) return;
    paired(game.id);
    // Seeking again before the first move leads back to the game.
    if (!until) go(addresses.game(game.id));
  } catch (error) {
    if (until?.signal.aborted) return;
    asked.value = null;
    madeHere &&= seeking.value !== null;
    throw error;
  } finally {
    if (request === settled) request = null;
  }
}

/** Withdraws the seek, and says whether that came before a pairing. */
export async function cancelSeek(): Promise<boolean> {
  const before = me.value;
  cancelling.value = true;
  renewal?.abort();
  cancellations.postMessage(null);
  try {
    // A cancellation that overtook its seek would leave the seek standing.
    await request;
    await insist(() => answerOf(api.DELETE("/seeks")));
    const [game] = newGames(before, await insist(fetchMe));
    if (game) paired(game);
    return !game;
  } finally {
    letGo();
    cancelling.value = false;
  }
}

/** Watches for a pairing, on whatever page the player waits. */
export function watchSeeks(): void {
  let before = { me: me.value, connections: 0 };
  effect(() => {
    const [earlier, now] = [before, { me: me.value, connections: connections.value }];
    before = now;
    untracked(() => follow(earlier.me, now.me, now.connections > earlier.connections));
  });

  effect(() => (seeking.value ? keepAwake() : undefined));

  cancellations.onmessage = letGo;
  addEventListener("pagehide", () => {
    if (madeHere && seeking.value) {
      void fetch(`${API_ROOT}/seeks`, { method: "DELETE", keepalive: true });
    }
    letGo();
  });
}

function follow(earlier: Known, now: Known, reconnected: boolean): void {
  const sought = asked.value ?? earlier?.seek?.minutes;
  const [game] = newGames(earlier, now);
  if (!sought) return;
  if (now?.seek) asked.value = null;
  else if (game) paired(game);
  else if (now && reconnected && madeHere && !cancelling.value) {
    // The server withdraws a seek when its socket breaks. A refusal shows as the seek's end.
    ask(sought, new AbortController()).catch(() => undefined);
  } else if (!request) {
    asked.value = null;
    if (earlier?.seek) madeHere = false;
  }
}

/** This tab no longer answers for a seek. */
function letGo(): void {
  renewal?.abort();
  asked.value = null;
  madeHere = false;
}

function paired(id: string): void {
  letGo();
  enterGame(id);
}
