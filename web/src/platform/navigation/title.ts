// The browser tab's title, which a screen reader is also told on arriving at a page.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../language/catalogue";
import { path } from "./router";

/** The title of the page last moved to. A browser speaks the first page's by itself. */
export const arrival = signal("");

let titled = path.peek();

/** The server gives the front page the names that people search for. A crawler must still see them. */
const SERVED = (path.peek() === "/" && document.title) || "";

export function useTitle(page?: string): void {
  const { name } = t().site;
  const title = page ? t().site.title({ page }) : SERVED.includes(name) ? SERVED : name;
  useLayoutEffect(() => {
    document.title = title;
    if (titled !== path.peek()) arrival.value = title;
    titled = path.peek();
  }, [title]);
}
