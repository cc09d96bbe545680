// The browser tab's title.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n/catalogue";

export function useTitle(page?: string): void {
  const title = page ? t().site.title(page) : t().site.name;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
