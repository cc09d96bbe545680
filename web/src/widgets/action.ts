// A request that a button starts: whether it is under way, and how it failed.

import { useState } from "preact/hooks";
import { type Failure, failureOf } from "../api/client";

export interface Action {
  busy: boolean;
  failure: Failure | null;
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setFailure(null);
    try {
      await work();
    } catch (error) {
      setFailure(failureOf(error));
    }
    setBusy(false);
  }

  return { busy, failure, run };
}
