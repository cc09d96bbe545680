// A list that the server gives a page at a time.

import { useState } from "preact/hooks";
import type { Failure } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { rowsShownBefore } from "../../ui/layout/long-list";

interface Page<Item> {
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

const NOTHING: Page<never> = { items: [], next: undefined };
const PAGE_SIZE = 20;
/** The most that the server gives at once. */
const LARGEST_PAGE = 100;

/**
 * After Back or a reload, it begins with as many rows as were shown before. A list whose rows change
 * places asks for `fromTop`, since a row that had risen past the cursor would never be shown.
 */
export function usePages<Item>(
  load: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>,
  { fromTop } = { fromTop: false },
): Pages<Item> {
  const [shown, setShown] = useState<Page<Item>>(NOTHING);
  const latest = useLoad(async () => {
    const wanted = Math.max(shown.items.length + PAGE_SIZE, rowsShownBefore());
    let { items, next } = fromTop ? NOTHING : shown;
    do {
      const limit = Math.min(wanted - items.length, LARGEST_PAGE);
      const page = await load(next ? { limit, cursor: next } : { limit });
      [items, next] = [[...items, ...page.items], page.next];
    } while (next && items.length < wanted);
    setShown({ items, next });
    return items;
  });
  return {
    items: shown.items,
    loading: !latest.data && !latest.failure,
    failure: latest.failure,
    hasMore: Boolean(shown.next),
    more: latest.retry,
  };
}
