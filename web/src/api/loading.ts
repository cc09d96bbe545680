// Hooks that fetch what a page shows.

import { useEffect, useState } from "preact/hooks";
import { type Failure, failureOf } from "./client";

export interface Loading<Data> {
  data?: Data;
  failure?: Failure;
  retry(): void;
}

/** Fetches once, and again on `retry` or when the network returns after a failure. */
export function useLoad<Data>(load: () => Promise<Data>): Loading<Data> {
  const [state, setState] = useState<{ data?: Data; failure?: Failure }>({});

  function retry(): void {
    setState({});
    load().then(
      (data) => setState({ data }),
      (error: unknown) => setState({ failure: failureOf(error) }),
    );
  }

  useEffect(retry, []);
  useEffect(() => {
    if (!state.failure) return;
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [state.failure]);
  return { ...state, retry };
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
  const cursor = pages.at(-1)?.next;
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
