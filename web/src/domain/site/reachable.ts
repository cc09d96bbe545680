// The site's address as a phone in the room must have it.

import { signal } from "@preact/signals";
import { answerOf, api } from "../../platform/api/client";
import { sharedLink } from "../../platform/navigation/link";

const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const hostname = signal(location.hostname);

/** If the page is open on the server's own machine, asks for that machine's address on the network. */
export async function findHostname(): Promise<void> {
  if (!isLocalOnly()) return;
  const site = await answerOf(api.GET("/site")).catch(() => undefined);
  hostname.value = site?.local_address ?? hostname.value;
}

export function isLocalOnly(): boolean {
  return THIS_COMPUTER.test(hostname.value);
}

export function reachableLink(address: string): URL {
  const link = new URL(sharedLink(address));
  link.hostname = hostname.value;
  return link;
}
