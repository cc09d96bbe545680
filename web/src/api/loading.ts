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

export interface Page<Item> {
  items: Item[];
  next: string | null | undefined;
}

export interface Pages<Item> {
  items: Item[];
  loading: boolean;
  failure: Failure | undefined;
  hasMore: boolean;
  /** Fetches the next page, or the one that failed. */
  more(): void;
}

const PAGE_SIZE = 20;

export function usePages<Item>(
  load: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>,
): Pages<Item> {
  const [pages, setPages] = useState<Page<Item>[]>([]);
  const cursor = pages[pages.length - 1]?.next;
  const latest = useLoad(async () => {
    const page = await load(cursor ? { limit: PAGE_SIZE, cursor } : { limit: PAGE_SIZE });
    setPages([...pages, page]);
    return page;
  });
  return {
    items: pages.flatMap((page) => page.items),
    loading: !latest.data && !latest.failure,
    failure: latest.failure,
    hasMore: Boolean(cursor),
    more: latest.retry,
  };
}
