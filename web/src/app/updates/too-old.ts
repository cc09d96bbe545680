// Reloads a page that the server has called too old, in the middle of a game too.

import { effect } from "@preact/signals";
import { isNewer, tooOld } from "../../platform/api/edition";
import { backOffMs } from "../../platform/api/retry";
import { sleep } from "../../platform/api/timing";
import { addresses } from "../../platform/navigation/addresses";
import { takeLatestRelease } from "./registration";
import { holdsWork } from "./unsaved";

/** Long enough for a chain to be entered, and for a request that is being retried to go again. */
const PAUSE_MS = 2000;

export function reloadWhenTooOld(): void {
  effect(() => {
    if (tooOld.value) void reloadSoon();
  });
}

async function reloadSoon(): Promise<void> {
  let touched = false;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (touched = true), { capture: true, passive: true });
  }
  const isFree = (): boolean => !touched && !holdsWork();
  for (let failures = 0; ; ) {
    touched = false;
    await sleep(PAUSE_MS);
    if (!isFree()) continue;
    if (!(await reloadWouldHelp().catch(() => false))) await sleep(backOffMs(failures++));
    else if (isFree()) return location.reload();
  }
}

/**
 * Looks at the page that a reload would bring, so that neither a stale cache nor a lost network
 * can make it reload in vain.
 */
async function reloadWouldHelp(): Promise<boolean> {
  if (navigator.serviceWorker?.controller) await takeLatestRelease();
  const html = await (await fetch(addresses.lobby)).text();
  return isNewer(html.match(/data-edition="(\d+)"/)?.[1]);
}
