// Who is signed in, kept current by the server.

import { batch, computed, effect, signal } from "@preact/signals";
import { answerOf, api, retry } from "../api/client";
import { listen, offline } from "../api/socket";
import type { Lobby, Me } from "../api/types";
import { noteAddresses } from "./return";

/** After this, pages stop waiting to hear who the visitor is. */
const PATIENCE_MS = 4000;

/** Null for nobody, or while the server can't be reached. Undefined only for the first moments. */
export const me = signal<Me | null | undefined>(undefined);
/** How many other people are waiting. */
export const lobby = signal<Lobby | null>(null);
/** Grows together with the first `me` that each new socket brings. */
export const connections = signal(0);

const unanswered = signal(false);
/** Whether only what works on the device is worth offering. */
export const serverAway = computed(() => offline.value || unanswered.value);

/** Tabs share the cookie, so each tells the others when it has changed it. */
const tabs = new BroadcastChannel("guti.session");
/** The latest request that may change the cookie, and whether it is still under way. */
let change = { pending: false };

export function startSession(): void {
  function settle(): void {
    me.value ??= null;
  }
  setTimeout(settle, PATIENCE_MS);
  const recheck = (): void => void checkWho().catch(() => undefined);
  retry(() =>
    checkWho().catch((error: unknown) => {
      unanswered.value = true;
      settle();
      throw error;
    }),
  ).catch(() => undefined);
  tabs.onmessage = recheck;
  noteAddresses();

  const name = computed(() => me.value?.name);
  effect(() => {
    lobby.value = null;
    if (name.value === undefined) return;
    return listen(
      "/me/socket",
      (push, isFirst) =>
        batch(() => {
          if (isFirst) connections.value++;
          if (push.type === "me") me.value = push.me;
          if (push.type === "lobby") lobby.value = push.lobby;
        }),
      // A refused socket does not say why, and the cause may be a sign-out elsewhere.
      recheck,
    );
  });
}

export async function fetchMe(): Promise<Me | null> {
  return (await answerOf(api.GET("/session"))).me ?? null;
}

/** Takes from the server only who the visitor is. Their socket brings everything else, in order. */
async function checkWho(): Promise<void> {
  const [before, wasPending] = [change, change.pending];
  const found = await fetchMe();
  unanswered.value = false;
  // An answer that crossed a change of cookie may be about the old one.
  if (wasPending || change !== before) return;
  if (!me.value || found?.name !== me.value.name) me.value = found;
}

/** The visitor, asking the server if they seem to be a stranger, as they may not have been heard. */
export async function identify(): Promise<Me | null> {
  if (!me.value) await checkWho();
  return me.value ?? null;
}

/** Makes a request that replaces or ends the sign-in, and takes its answer as the new visitor. */
export async function changeVisitor<Who extends Me | null>(send: () => Promise<Who>): Promise<Who> {
  const own = { pending: true };
  change = own;
  try {
    const who = await send();
    unanswered.value = false;
    me.value = who;
    tabs.postMessage(null);
    return who;
  } finally {
    own.pending = false;
  }
}

/** The visitor, who is made a guest if they were a stranger. */
export async function becomeGuest(): Promise<Me> {
  return me.value ?? changeVisitor(() => answerOf(api.POST("/guests")));
}
