// Looking for a person to play, from the first request to the pairing or the cancellation.

import { computed, effect, signal, untracked } from "@preact/signals";
import { fetchMe, me } from "../account/session";
import { API_ROOT, answerOf, api, insist } from "../api/client";
import type { Me, Minutes } from "../api/types";
import { playSound } from "../device/sounds";
import { keepAwake } from "../device/wake-lock";
import { addresses, go } from "../shell/router";

/** Asked for, and not yet heard of from the server. */
const asked = signal<Minutes | null>(null);

/** The minutes that the player is waiting to play, if they are. */
export const seeking = computed(() => asked.value ?? me.value?.seek?.minutes ?? null);
export const cancelling = signal(false);

/** Whether the seek was made in this tab, which is then the one whose closing withdraws it. */
let madeHere = false;
let request: Promise<unknown> | null = null;
let lastPairing: string | undefined;

export async function seek(minutes: Minutes): Promise<void> {
  asked.value = minutes;
  madeHere = true;
  const reply = answerOf(api.POST("/seeks", { body: { minutes } }));
  request = reply.catch(() => undefined);
  try {
    const { game } = await reply;
    if (game) paired(game.id);
  } catch (error) {
    asked.value = null;
    throw error;
  } finally {
    request = null;
  }
}

/** Withdraws the seek, and says whether that came before a pairing. */
export async function cancelSeek(): Promise<boolean> {
  const playing = me.value?.playing ?? [];
  cancelling.value = true;
  try {
    // A cancellation that overtook its seek would leave the seek standing.
    await request;
    await insist(() => answerOf(api.DELETE("/seeks")));
    const game = newGame(playing, await insist(fetchMe));
    if (game) paired(game);
    return !game;
  } finally {
    asked.value = null;
    cancelling.value = false;
  }
}

/** Watches for a pairing, on whatever page the player waits. */
export function watchSeeks(): void {
  let before: Me | null | undefined;
  effect(() => {
    const [earlier, now] = [before, me.value];
    before = now;
    untracked(() => {
      const game = newGame(earlier?.playing ?? [], now);
      if (game && !now?.seek && (earlier?.seek || asked.value)) paired(game);
      if (now?.seek || !request) asked.value = null;
    });
  });

  effect(() => {
    if (seeking.value) return keepAwake();
    madeHere = false;
    return undefined;
  });

  addEventListener("pagehide", () => {
    if (madeHere) void fetch(`${API_ROOT}/seeks`, { method: "DELETE", keepalive: true });
  });
}

function newGame(playing: readonly string[], now: Me | null | undefined): string | undefined {
  return now?.playing.find((id) => !playing.includes(id));
}

/** The reply and the socket both bring the news, and only the first is announced. */
function paired(id: string): void {
  asked.value = null;
  go(addresses.game(id));
  if (id === lastPairing) return;
  lastPairing = id;
  playSound("paired");
  navigator.vibrate?.([180, 90, 180]);
}
