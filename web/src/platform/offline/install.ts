// Putting the site on the home screen.

import { signal } from "@preact/signals";

/** Only Chromium makes this offer. Other browsers install from their own menu. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;

export const installed = signal(matchMedia("(display-mode: standalone)").matches);

export function watchInstallOffers(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner could come up over a game.
    event.preventDefault();
    offer = event as InstallOffer;
  });
  addEventListener("appinstalled", () => (installed.value = true));
}

/** Opens the browser's dialog, which works once for each offer. False if there is none. */
export function install(): boolean {
  const taken = offer;
  offer = undefined;
  void taken?.prompt();
  return taken !== undefined;
}
