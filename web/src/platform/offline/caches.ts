// The service worker's caches: one for each release, oldest first.

import type { Release } from "./release";

const PREFIX = "guti.release:";
/** An entry that marks a release whose pages have been shown. */
const SERVED = "/served";

const cacheOf = (release: Release): Promise<Cache> => caches.open(PREFIX + release.page);

/** The same for every release's version of a file. */
const withoutHash = (address: string): string => address.replace(/-[\w-]{8}(?=\.\w+$)/, "");

/** Looks in every release, so that a page which is older than this worker finds its files too. */
export function find(address: string): Promise<Response | undefined> {
  return caches.match(address, { ignoreVary: true }).catch(() => undefined);
}

export async function keep(release: Release, address: string, file: Response): Promise<void> {
  await (await cacheOf(release)).put(address, file);
}

/**
 * Fetches whichever of `addresses` are missing, one at a time, to leave the network to the player.
 * It throws at the first failure. What has come is kept, so the next try goes on from there.
 */
export async function fetchMissing(release: Release, addresses: readonly string[]): Promise<void> {
  const cache = await cacheOf(release);
  for (const address of addresses) {
    if (await cache.match(address, { ignoreVary: true })) continue;
    const file = (await find(address)) ?? (await fetch(address, { priority: "low" }));
    if (!isOwnFile(file)) throw new Error(`${address} answered ${file.status}`);
    await cache.put(address, file);
  }
}

/** A public network's sign-in page comes by a redirect, and must not be kept as one of ours. */
export function isOwnFile(file: Response): boolean {
  return file.status === 200 && !file.redirected;
}

/** The needed files, and this release's version of each optional one that has been used. */
export async function wantedFiles(release: Release): Promise<string[]> {
  const used = new Set<string>();
  for (const name of await cacheNames()) {
    for (const { url } of await (await caches.open(name)).keys()) {
      used.add(withoutHash(new URL(url).pathname));
    }
  }
  const optional = release.optional.filter((address) => used.has(withoutHash(address)));
  return [release.page, ...release.needed, ...optional];
}

/** Drops older releases but the last one served, whose pages may still be open. */
export async function clearOlder(release: Release): Promise<void> {
  await keep(release, SERVED, new Response());
  const names = await cacheNames();
  let spared = false;
  for (const cacheName of names.slice(0, names.indexOf(PREFIX + release.page)).reverse()) {
    if (!spared && (await caches.match(SERVED, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
}

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
