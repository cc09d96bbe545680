// Hooks that fetch what a page shows.

import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf, isFinal } from "./client";
import { retry } from "./retry";

export interface Failed {
  failure: Failure;
  /** Whether asking again would get the same answer. */
  isSettled: boolean;
}

export interface Fetched<Data> extends Partial<Failed> {
  data?: Data;
}

export interface Loading<Data> extends Fetched<Data> {
  retry(): void;
}

export function failedWith(error: unknown): Failed {
  // After a mix-up of players, the next request names the right one.
  return { failure: failureOf(error), isSettled: isFinal(error) && error.code !== "other-player" };
}

/** Fetches once, and again on `retry`. A failure that may pass is shown, and tried until it does. */
export function useLoad<Data>(load: () => Promise<Data>): Loading<Data> {
  const [state, setState] = useState<Fetched<Data>>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    const unwanted = new AbortController();
    async function attempt(): Promise<void> {
      try {
        const data = await load();
        if (!unwanted.signal.aborted) setState({ data });
      } catch (error) {
        if (!unwanted.signal.aborted) setState(failedWith(error));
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
