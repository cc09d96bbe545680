// This device's subscription: made when a player asks, and kept in step with the server afterwards.

import { computed, effect, signal } from "@preact/signals";
import { answerOf, api, Refusal } from "../../platform/api/client";
import { retry } from "../../platform/api/retry";
import { listenTo } from "../../platform/device/events";
import { language } from "../../platform/language/catalogue";
import { roster } from "../../platform/storage/roster";
import { recall, remember } from "../../platform/storage/storage";
import { me } from "../player/session";

/** The id of the player who asked. Whoever signs in on the device after them has not. */
const asker = signal(recall("notifications"));
export const permission = signal(readPermission());

/** What the server's copy of the subscription must be renewed for. */
const occasion = computed(() => `${me.value?.name} ${language.value}`);
let sentFor: string | null = null;

export const isOn = computed(() => permission.value === "granted" && asker.value === me.value?.id);

function readPermission(): NotificationPermission | null {
  const hasPush = navigator.serviceWorker && "PushManager" in window && "Notification" in window;
  return hasPush ? Notification.permission : null;
}

function setAsker(id: string | null): void {
  remember("notifications", id);
  asker.value = id;
}

/** The site's key, or null if its operator has turned notifications off. */
export async function fetchKey(): Promise<string | null> {
  return (await answerOf(api.GET("/push"))).key;
}

/** Must be called from a tap. Gives false if the player was willing, and the browser unable. */
export async function turnOn(key: string): Promise<boolean> {
  const player = me.value;
  permission.value = await Notification.requestPermission();
  if (!player || permission.value !== "granted") return true;
  const works = await subscribe(key);
  if (works) setAsker(player.id);
  return works;
}

export async function turnOff(): Promise<void> {
  await answerOf(api.DELETE("/me/push"));
  setAsker(null);
  // The browser has one subscription for all the device's players.
  if (roster.peek().some(({ key, away }) => !away && recall("notifications", key))) return;
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/** Gives false if the browser has no push service, or one that the server does not send to. */
async function subscribe(key: string): Promise<boolean> {
  const made = await browserSubscription(key).catch(() => null);
  if (!made) return false;
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  const body = { endpoint: made.endpoint, keys: { p256dh, auth }, language: language.peek() };
  const sendingFor = occasion.peek();
  try {
    await answerOf(api.PUT("/me/push", { body }));
    sentFor = sendingFor;
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) return false;
    throw error;
  }
}

async function browserSubscription(key: string): Promise<PushSubscription> {
  const bytes = atob(key.replace(/-/g, "+").replace(/_/g, "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  // On a first visit this waits until the worker has fetched the whole client.
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  const oldKey = old?.options.applicationServerKey;
  // A site that was set up anew has another key.
  if (oldKey && `${new Uint8Array(oldKey)}` !== `${applicationServerKey}`) await old.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function renew(): Promise<void> {
  const key = await fetchKey();
  if (key && isOn.peek() && !(await subscribe(key))) setAsker(null);
}

// A browser may replace its subscription at any time, and the server's goes with the sign-in, which
// signing up replaces. So it is sent again at each start, and for a new name or language.
effect(() => {
  if (!isOn.value) sentFor = null;
  if (!isOn.value || occasion.value === sentFor) return;
  const unwanted = new AbortController();
  retry(renew, unwanted.signal).catch(() => undefined);
  return () => unwanted.abort();
});

// The player may have been to the browser's settings, or to another tab.
listenTo([
  document,
  "visibilitychange",
  () => {
    permission.value = readPermission();
    asker.value = recall("notifications");
  },
]);
