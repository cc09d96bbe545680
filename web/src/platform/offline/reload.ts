// Mends a page whose code did not come. A browser tries a failed import again only after a reload.

const FIRST_WAIT_MS = 3000;
/** If a reload has not helped, the fault may not be the network's. */
const WAIT_AFTER_RELOAD_MS = 15_000;

/** Reloads the page as soon as the server answers, unless the returned function is called first. */
export function reloadWhenReachable(): () => void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  let wanted = true;

  function askAfter(ms: number): void {
    setTimeout(() => {
      if (!wanted) return;
      fetch(location.href, { method: "HEAD", cache: "no-store" }).then(
        ({ status }) => (wanted && status < 500 ? location.reload() : askAfter(FIRST_WAIT_MS)),
        () => askAfter(FIRST_WAIT_MS),
      );
    }, ms);
  }

  askAfter(arrival?.type === "reload" ? WAIT_AFTER_RELOAD_MS : FIRST_WAIT_MS);
  return () => {
    wanted = false;
  };
}
