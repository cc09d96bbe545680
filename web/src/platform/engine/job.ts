// Work for the engine that follows some signals, and can be tried again after a failure.

import { createModel, effect, signal } from "@preact/signals";

/**
 * `start` runs again, and its last run is stopped, whenever a signal that it read changes.
 * It returns nothing while there is no work to do.
 */
export const EngineJob = createModel(
  (start: (stop: AbortSignal) => Promise<unknown> | undefined) => {
    const attempts = signal(0);
    const failed = signal(false);

    function retry(): void {
      if (failed.value) attempts.value++;
    }

    effect(() => {
      attempts.value;
      failed.value = false;
      const job = new AbortController();
      start(job.signal)?.catch(() => {
        if (!job.signal.aborted) failed.value = true;
      });
      addEventListener("online", retry);
      return () => {
        removeEventListener("online", retry);
        job.abort();
      };
    });

    return { failed, retry };
  },
);
