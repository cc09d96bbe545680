// A request that a button starts: whether it is under way, and how it failed.

import { useRef, useState } from "preact/hooks";
import { type Failure, failureOf } from "../../platform/api/client";

export interface Action {
  busy: boolean;
  failure: Failure | null;
  /** Does nothing while earlier work is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  // A second tap can come before the button is drawn as busy.
  const running = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure(failureOf(error));
    }
    running.current = false;
    setBusy(false);
  }

  return { busy, failure, run };
}
