// Where a visitor was before they went to sign up or in, so that they can be taken back.

import { effect } from "@preact/signals";
import { addresses } from "../shell/addresses";
import { path, query } from "../shell/router";

/** Kept for the tab, since a phone reloads a page while its owner looks up a password. */
const KEY = "guti.return";
const FORMS: readonly string[] = [addresses.signUp, addresses.signIn, addresses.recover];

let latest: string | null = null;

export function noteAddresses(): void {
  effect(() => {
    if (FORMS.includes(path.value)) return;
    latest = path.value + query.value;
    try {
      sessionStorage.setItem(KEY, latest);
    } catch {
      // It still holds in memory.
    }
  });
}

/** The lobby stands in for the front page, and for an address that is not this site's. */
export function returnAddress(name: string): string {
  const address = latest ?? stored() ?? addresses.front;
  if (!/^\/\w/.test(address)) return addresses.lobby;
  // A guest's profile has moved with their name.
  const guestsProfile = address.startsWith(addresses.player("Guest #"));
  return guestsProfile ? addresses.player(name) : address;
}

function stored(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}
