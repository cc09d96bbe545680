// Trying a request again, and how long to wait first.

import { listenTo } from "../device/events";
import { isFinal, Refusal } from "./client";
import { jitter, sleep } from "./timing";

const FIRST_WAIT_MS = 600;
/** A player's clock may be running, so a fault is tried often for as long as a move may take. */
const QUICK_WAIT_MS = 1500;
const QUICK_TRIES = 100;
/** With no network at all, its return is announced, so retries can spare the battery. */
const SLOW_WAIT_MS = 10_000;
const LONGEST_BACK_OFF_MS = 30_000;

/** A wait that doubles with each refusal in a row. */
export function backOffMs(refusals: number, longestMs = LONGEST_BACK_OFF_MS): number {
  return jitter(Math.min(FIRST_WAIT_MS * 2 ** refusals, longestMs));
}

/** Waits as long as suits `error`, which came after `earlier` failures in a row. */
export async function waitAfter(error: unknown, earlier: number): Promise<void> {
  if (error instanceof Refusal) {
    const own = backOffMs(earlier, error.status === 429 ? LONGEST_BACK_OFF_MS : QUICK_WAIT_MS);
    // The spread only lengthens what `Retry-After` asked for.
    return sleep(Math.max(own, error.waitMs * (1 + Math.random() / 4)));
  }
  const hopeless = navigator.onLine === false || earlier >= QUICK_TRIES;
  let stopListening = (): void => {};
  await new Promise<void>((resolve) => {
    setTimeout(resolve, hopeless ? jitter(SLOW_WAIT_MS) : backOffMs(earlier, QUICK_WAIT_MS));
    stopListening = listenTo([window, "online", resolve]);
  });
  stopListening();
}

/** Repeats a request that is safe to repeat, until the server serves it or refuses it for good. */
export async function retry<Data>(send: () => Promise<Data>, stop?: AbortSignal): Promise<Data> {
  for (let failures = 0; !stop?.aborted; failures++) {
    try {
      return await send();
    } catch (error) {
      if (isFinal(error)) throw error;
      await waitAfter(error, failures);
    }
  }
  throw new Error("the request is no longer wanted");
}
