// Keeps the screen on.

/** Holds the screen awake until the returned function is called. */
export function keepAwake(): () => void {
  if (!navigator.wakeLock) {
    const held = import("./awake-video").then(({ holdAwake }) => holdAwake()).catch(() => null);
    return () => void held.then((letSleep) => letSleep?.());
  }
  let lock: Promise<WakeLockSentinel | null> | undefined;

  // A hidden page loses its lock, so it asks again each time it is shown.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
  }

  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void lock?.then((held) => held?.release());
  };
}
