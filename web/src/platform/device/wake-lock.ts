// Keeps the screen on.

/** Holds the screen awake until the returned function is called, where the browser allows it. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;

  // A hidden page loses its lock, so it asks again each time it is shown.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  }

  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
