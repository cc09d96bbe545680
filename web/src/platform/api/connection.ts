// Whether the server can be reached, going by the latest request or socket message.

import { computed, signal } from "@preact/signals";

/** `offline` is the device's own word. With `unreachable`, the fault may be at either end. */
type Connection = "online" | "offline" | "unreachable";

const deviceOnline = signal(true);
const reached = signal(true);

export const connection = computed((): Connection => {
  if (!deviceOnline.value) return "offline";
  return reached.value ? "online" : "unreachable";
});

/** Whether only what works on the device is worth offering. */
export const serverAway = computed(() => connection.value !== "online");

/** Whether a form's answer was lost, and the page is finding out if it was carried out. */
export const isUnsure = signal(false);

export function noteReached(wasReached: boolean): void {
  reached.value = wasReached;
  // A server on the same machine or hotspot can answer a device that thinks itself offline.
  // So can one whose answer was on its way, and the next failure must not be blamed on it.
  deviceOnline.value = wasReached || globalThis.navigator?.onLine !== false;
}

export function watchNetwork(): void {
  deviceOnline.value = navigator.onLine;
  addEventListener("online", () => (deviceOnline.value = true));
  addEventListener("offline", () => (deviceOnline.value = false));
}
