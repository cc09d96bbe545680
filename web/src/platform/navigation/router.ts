// Moving between the site's addresses without a page load.

import { batch, signal } from "@preact/signals";
import { tidied } from "./tidy";

// The service worker answers a link without asking the server, which would have tidied it.
const meant = new URL(location.origin + tidied(location) + location.hash).href;
if (meant !== location.href) history.replaceState(history.state, "", meant);

export const path = signal(location.pathname);

/** The address after its `?`. A page stays as it is when only this changes. */
export const query = signal(location.search);

function readAddress(): void {
  batch(() => {
    path.value = location.pathname;
    query.value = location.search;
  });
}

export function go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (address !== location.pathname + location.search) history[how](null, "", address);
  readAddress();
  scrollTo(0, 0);
}

/** Whether the current page is `address`, or one of those beneath it. */
export function isUnder(address: string): boolean {
  return path.value === address || path.value.startsWith(`${address}/`);
}

/** The id or name in the current address, if `address` makes addresses of that form. */
export function parameterOf(address: (parameter: string) => string): string | undefined {
  const prefix = address("");
  if (!path.value.startsWith(prefix)) return undefined;
  try {
    return decodeURIComponent(path.value.slice(prefix.length)) || undefined;
  } catch {
    return undefined;
  }
}

export function followLinks(): void {
  addEventListener("popstate", readAddress);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.hash) return;
    if (link.hasAttribute("download") || link.target) return;
    event.preventDefault();
    go(link.pathname + link.search);
  });
}
