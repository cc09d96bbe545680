// Moving between the site's addresses without a page load.

import { signal } from "@preact/signals";

export const path = signal(location.pathname);

export function go(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (address !== location.pathname) history[how](null, "", address);
  path.value = location.pathname;
  scrollTo(0, 0);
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
  addEventListener("popstate", () => (path.value = location.pathname));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.hash) return;
    event.preventDefault();
    go(link.pathname);
  });
}
