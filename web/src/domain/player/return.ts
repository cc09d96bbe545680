// Where a visitor was before they went to sign up or in, so that they can be taken back.

import { effect } from "@preact/signals";
import { addresses } from "../../platform/navigation/addresses";
import { path, query } from "../../platform/navigation/router";
import { recallForTab, rememberForTab } from "../../platform/storage/storage";

const FORMS: readonly string[] = [addresses.signUp, addresses.signIn, addresses.recover];

/** Whether the page is one of the ways into an account. */
export function isAtForm(): boolean {
  return FORMS.includes(path.value);
}

let latest: string | null = null;

export function noteAddresses(): void {
  effect(() => {
    if (isAtForm()) return;
    latest = path.value + query.value;
    // A phone reloads a page while its owner looks up a password.
    rememberForTab("return", latest);
  });
}

/** The lobby stands in for the front page, and for an address that is not this site's. */
export function returnAddress(name: string): string {
  const address = latest ?? recallForTab("return") ?? addresses.front;
  if (!/^\/\w/.test(address)) return addresses.lobby;
  // The profile of a guest, or of a released pupil, has moved with their name.
  const hasMoved = ["Guest #", "~"].some((start) => address.startsWith(addresses.player(start)));
  return hasMoved ? addresses.player(name) : address;
}
