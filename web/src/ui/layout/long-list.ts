// A list that grows by "Show more". The reader keeps their place in it.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { countForEntry, rememberForEntry } from "../../platform/navigation/history-state";

/** Browsers refuse to change the history as fast as a page scrolls. */
const SCROLL_SETTLES_MS = 400;

/** How many rows the page showed before Back or a reload, or 0 on a first visit. */
export function rowsShownBefore(): number {
  return countForEntry("rows");
}

/**
 * Gives a ref for the element whose children are the rows. When rows are added, the first new one
 * takes the focus. When the page is returned to, it is scrolled to where it was left.
 */
export function useLongList<List extends HTMLElement>(rows: number): RefObject<List | null> {
  const list = useRef<List>(null);
  const before = useRef(0);

  useLayoutEffect(() => {
    if (rows === 0) return;
    if (before.current > 0) list.current?.children[before.current]?.querySelector("a")?.focus();
    else if (rowsShownBefore() > 0) scrollTo(0, countForEntry("scroll"));
    before.current = rows;
    rememberForEntry("rows", rows);
    return watchScrolling();
  }, [rows]);

  return list;
}

function watchScrolling(): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function remember(): void {
    clearTimeout(timer);
    rememberForEntry("scroll", scrollY);
  }
  function rememberSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(remember, SCROLL_SETTLES_MS);
  }
  addEventListener("scroll", rememberSoon);
  // This comes before the router follows a link.
  addEventListener("click", remember, { capture: true });
  return () => {
    clearTimeout(timer);
    removeEventListener("scroll", rememberSoon);
    removeEventListener("click", remember, { capture: true });
  };
}
