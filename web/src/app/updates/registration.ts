// Has the service worker fetch the client once the page is usable, and each new release after it.

import { signal } from "@preact/signals";
import { TAKE_OVER_NOW, type Used } from "../../platform/offline/release";
import { recall } from "../../platform/storage/storage";
import { watchForRelease } from "./update";

/** The page's own fonts and first requests go first. */
const FIRST_WAIT_MS = 3_000;
const HOUR_MS = 3_600_000;

export const worksOffline = signal(false);

export function startOffline(): void {
  // Browsers offer no service worker over plain HTTP, except on localhost.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  void navigator.serviceWorker.ready.then((registration) => {
    worksOffline.value = true;
    reportUsedFiles(registration);
    // Once loaded, it keeps the subscription in step.
    if (recall("notifications"))
      import("../../domain/notifications/subscription").catch(() => undefined);
  });
  // Without locks no tab knows if another is busy, so a release waits until all have been closed.
  if (navigator.locks) watchForRelease();
  keepChecking();
}

function keepChecking(): void {
  let timer = setTimeout(check, FIRST_WAIT_MS);
  let failures = 0;

  async function check(): Promise<void> {
    failures = await fetchLatest().then(
      () => 0,
      () => failures + 1,
    );
    clearTimeout(timer);
    timer = setTimeout(check, failures ? Math.min(2_000 * 2 ** failures, HOUR_MS) : HOUR_MS);
  }

  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}

/** Fetches the server's release, and has it take over although tabs are busy. */
export async function takeLatestRelease(): Promise<void> {
  await fetchLatest();
  const { waiting } = await navigator.serviceWorker.ready;
  if (!waiting) return;
  waiting.postMessage(TAKE_OVER_NOW);
  // Chromium puts the change off for as long as requests go through the old worker.
  await stateChange(waiting);
}

/** Resolves once the server's release is whole on this device, and throws if it was cut short. */
async function fetchLatest(): Promise<void> {
  const known = await navigator.serviceWorker.getRegistration();
  await (known ? known.update() : navigator.serviceWorker.register("/service-worker.js"));
  const worker = (await navigator.serviceWorker.getRegistration())?.installing;
  if (!worker) return;
  await stateChange(worker);
  if (worker.state === "redundant") throw new Error("the release could not be fetched whole");
}

function stateChange(worker: ServiceWorker): Promise<unknown> {
  return new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
}

/** On a first visit the page fetches its language before there is a worker to keep it. */
function reportUsedFiles(registration: ServiceWorkerRegistration): void {
  new PerformanceObserver((entries) => {
    for (const entry of entries.getEntries() as PerformanceResourceTiming[]) {
      const used = new URL(entry.name).pathname;
      if (!entry.workerStart) registration.active?.postMessage({ used } satisfies Used);
    }
  }).observe({ type: "resource", buffered: true });
}
