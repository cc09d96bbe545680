// The site's address as a phone in the room must have it.

import { signal } from "@preact/signals";
import { answerOf, api } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import { sharedLink } from "../../platform/navigation/link";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const POLL_MS = 10_000;

const isOnServer = THIS_COMPUTER.test(location.hostname);
let stopFollowing: (() => void) | undefined;

/** A laptop goes from one network to another, so its address is followed while a page shows it. */
const hostname = signal(location.hostname, {
  watched() {
    if (!isOnServer) return;
    stopFollowing = startPolling({ everyMs: POLL_MS, send: findHostname, onAnswer() {} });
  },
  unwatched: () => stopFollowing?.(),
});

/** If the page is open on the server's own machine, asks for that machine's address on the network. */
export async function findHostname(): Promise<void> {
  if (!isOnServer) return;
  const site = await answerOf(api.GET("/site")).catch(() => undefined);
  if (!site) return;
  const address = site.local_address;
  hostname.value = address?.includes(":") ? `[${address}]` : (address ?? location.hostname);
}

export function isLocalOnly(): boolean {
  return THIS_COMPUTER.test(hostname.value);
}

export function reachableLink(address: string): URL {
  const link = new URL(sharedLink(address));
  link.hostname = hostname.value;
  return link;
}
