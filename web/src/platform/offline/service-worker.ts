// Serves one release of the client from the device. The API never passes through here.

import { addresses } from "../navigation/addresses";
import { clearOlder, fetchMissing, find, isOwnFile, keep, wantedFiles } from "./caches";
import { showNotifications } from "./push";
import { BUSY_LOCK, type Release, TAKE_OVER, TAKE_OVER_NOW, type Used } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** Written in by `build/service-worker.ts`. */
declare const RELEASE: Release;

const release = RELEASE;

const sectionOf = (path: string): string | undefined => path.split(/[^\w-]/)[1];

const { localGame, newLocal, analysisOf, reviewOf, tournamentGame, ...pages } = addresses;
const SECTIONS = Object.values(pages).map((page) =>
  sectionOf(typeof page === "string" ? page : page("")),
);

showNotifications();

self.addEventListener("install", (event) => event.waitUntil(fetchRelease()));

self.addEventListener("activate", (event) => {
  event.waitUntil(clearOlder(release).then(() => self.clients.claim()));
});

self.addEventListener("message", (event) => {
  const message: Used | typeof TAKE_OVER | typeof TAKE_OVER_NOW = event.data;
  if (message === TAKE_OVER) event.waitUntil(takeOver());
  else if (message === TAKE_OVER_NOW) event.waitUntil(self.skipWaiting());
  else if (release.optional.includes(message.used))
    event.waitUntil(fetchMissing(release, [message.used]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/assets/")) {
    event.respondWith(asset(event, pathname));
  } else if (SECTIONS.includes(sectionOf(pathname))) {
    // The network is not asked first, so a slow one cannot hold up the start.
    event.respondWith(find(release.page).then((page) => page ?? fetch(request)));
  }
});

async function fetchRelease(): Promise<void> {
  await fetchMissing(release, await wantedFiles(release));
}

async function takeOver(): Promise<void> {
  // The player may have changed language since this release was fetched.
  await fetchRelease();
  const { held = [] } = await navigator.locks.query();
  if (!held.some(({ name }) => name === BUSY_LOCK)) await self.skipWaiting();
}

async function asset(event: FetchEvent, address: string): Promise<Response> {
  const kept = await find(address);
  if (kept) return kept;
  const file = await fetch(event.request);
  // Not waited for, so that a full disk costs the page nothing.
  if (isOwnFile(file)) event.waitUntil(keep(release, address, file.clone()));
  return file;
}
