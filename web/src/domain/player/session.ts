// Who is signed in, kept current by the server.

import { computed, effect, signal } from "@preact/signals";
import { answerOf, api, mixUps } from "../../platform/api/client";
import { serverAway, watchNetwork } from "../../platform/api/connection";
import { PLAYER_HEADER, slotOf } from "../../platform/api/naming";
import { retry } from "../../platform/api/retry";
import { listen } from "../../platform/api/socket";
import { jitter } from "../../platform/api/timing";
import type { Lobby, Me } from "../../platform/api/types";
import { hearTabs, tellTabs } from "../../platform/storage/tabs";
import type { Source } from "../activity/state";
import { activity, dispatch } from "../activity/store";
import { recognise } from "./recognition";
import { noteAddresses } from "./return";

/** After this, pages that work without the server stop waiting to hear who the visitor is. */
const PATIENCE_MS = 4000;
const POLL_MS = 3000;
const PROBE_AFTER_MS = 1500;

const gaveUp = signal(false);
const heard = computed(() => activity.value.me);

/** Null for nobody, or while the server can't be reached. Undefined only for the first moments. */
export const me = computed(() => (heard.value === undefined && gaveUp.value ? null : heard.value));
/** Whether the server has said who the visitor is. Until then, a null `me` proves nothing. */
export const meKnown = computed(() => heard.value !== undefined);
/** How many other people are waiting. A pupil could play none of them, and is not told. */
export const lobby = signal<Lobby | null>(null);

/** Grows whenever `me` is heard or may be changing, so that an older answer can be told. */
let readings = 0;
/** How many requests that may change the cookie are under way. */
let changes = 0;

export function startSession(): void {
  watchNetwork();
  noteAddresses();
  setTimeout(() => (gaveUp.value = true), PATIENCE_MS);
  retry(() =>
    refreshMe().catch((error: unknown) => {
      gaveUp.value = true;
      throw error;
    }),
  ).catch(() => undefined);
  // Tabs share the cookie, so each tells the others when it has changed it.
  hearTabs("sign-in", () => void retry(refreshMe).catch(() => undefined));
  effect(() => {
    if (mixUps.value) retry(refreshMe).catch(() => undefined);
  });

  const name = computed(() => me.value?.name);
  effect(() => {
    lobby.value = null;
    return name.value === undefined ? undefined : followMe();
  });
  effect(() => (serverAway.value && meKnown.value ? probe() : undefined));
}

function hear(me: Me | null, source: Source): void {
  if (recognise(me)) dispatch({ type: "me", me, source });
}

function followMe(): () => void {
  return listen({
    route: "/me/socket",
    onPush(push, isFirst) {
      if (push.type === "lobby" && !me.value?.pupil) lobby.value = push.lobby;
      if (push.type !== "me") return;
      readings++;
      hear(push.me, isFirst ? "fresh" : "push");
    },
    // A refused socket does not say why, and the cause may be a sign-out elsewhere.
    poll: refreshMe,
    pollEveryMs: POLL_MS,
    onLost: () => (lobby.value = null),
  });
}

/** Asks until the server answers, so that no page goes on saying that it can't be reached. */
function probe(): () => void {
  const unwanted = new AbortController();
  const ask = (): void => void retry(fetchMe, unwanted.signal).catch(() => undefined);
  const timer = setTimeout(ask, jitter(PROBE_AFTER_MS));
  return () => {
    clearTimeout(timer);
    unwanted.abort();
  };
}

/** This alone names no id, since it asks who the player's cookie signs in. */
async function fetchMe(): Promise<Me | null> {
  const headers = { [PLAYER_HEADER]: slotOf() };
  return (await answerOf(api.GET("/session", { headers }))).me ?? null;
}

/** Reads the visitor afresh. An answer that crossed other news may be the older, so it asks again. */
export async function refreshMe(): Promise<void> {
  for (;;) {
    const before = readings;
    const found = await fetchMe();
    if (readings !== before) continue;
    if (changes > 0 && meKnown.value) return;
    readings++;
    return hear(found, "fresh");
  }
}

/** The visitor, asking the server if they seem to be a stranger, as they may not have been heard. */
export async function identify(): Promise<Me | null> {
  if (!me.value) await refreshMe();
  return me.value ?? null;
}

/** Makes a request that replaces the sign-in, and takes its answer as the new visitor. */
export function changeVisitor<Who extends Me>(send: () => Promise<Who>): Promise<Who> {
  return whileChanging(async () => {
    const who = await send();
    hear(who, "fresh");
    tellTabs("sign-in");
    return who;
  });
}

/** Runs something that changes the cookie. What the server says of the visitor meanwhile is ignored. */
export async function whileChanging<Result>(change: () => Promise<Result>): Promise<Result> {
  changes++;
  try {
    return await change();
  } finally {
    changes--;
    readings++;
  }
}

/** The visitor, who is made a guest if they were a stranger. */
export async function becomeGuest(): Promise<Me> {
  return me.value ?? changeVisitor(() => answerOf(api.POST("/guests")));
}
