// Hooks that fetch what a page shows.

import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf } from "./client";
import { retry } from "./retry";

export interface Loading<Data> {
  data?: Data;
  failure?: Failure;
  retry(): void;
}

/** Fetches once, and again on `retry`. A failure that may pass is shown, and tried until it does. */
export function useLoad<Data>(load: () => Promise<Data>): Loading<Data> {
  const [state, setState] = useState<{ data?: Data; failure?: Failure }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    const unwanted = new AbortController();
    async function attempt(): Promise<void> {
      try {
        const data = await load();
        if (!unwanted.signal.aborted) setState({ data });
      } catch (error) {
        if (!unwanted.signal.aborted) setState({ failure: failureOf(error) });
        throw error;
      }
    }
    retry(attempt, unwanted.signal).catch(() => undefined);
    return () => unwanted.abort();
  }, [round]);

  function again(): void {
    setState({});
    setRound(round + 1);
  }
  return { ...state, retry: again };
}
