// Deadlines and pauses.

/** A signal that aborts after `ms`. `AbortSignal.timeout` is newer than our oldest browsers. */
export function deadline(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Spreads a wait by a quarter each way, so that a crowd does not return all at once. */
export function jitter(ms: number): number {
  return ms * (0.75 + Math.random() / 2);
}
