// The code that a card's QR code brought. It leaves the address as the client starts, and waits in
// the tab, since the page may have to load again before the pupil is signed in.

import { signal } from "@preact/signals";
import { addresses } from "../../../platform/navigation/addresses";
import { path } from "../../../platform/navigation/router";
import { recallForTab, rememberForTab } from "../../../platform/storage/storage";

export const scanned = signal(recallForTab("scanned-card"));

export function setScanned(code: string | null): void {
  scanned.value = code;
  rememberForTab("scanned-card", code);
}

export function watchForCards(): void {
  function take(): void {
    if (path.peek() !== addresses.card) setScanned(null);
    else if (location.hash) {
      setScanned(location.hash.slice(1));
      history.replaceState(history.state, "", location.pathname + location.search);
    }
  }
  path.subscribe(take);
  addEventListener("hashchange", take);
}
