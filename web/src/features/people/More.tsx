// The foot of a paged list.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { Alert, Spinner } from "../../ui/widgets/Notice";
import type { Pages } from "./pages";

export function More({ pages, empty }: { pages: Pages<unknown>; empty: string }): VNode {
  const { items, loading, failure, hasMore, more } = pages;
  if (items.length === 0 && loading) return <Spinner />;
  if (items.length === 0 && !failure) return <p class="card empty">{empty}</p>;
  return (
    <>
      <Alert failure={failure} />
      {(hasMore || failure) && (
        // A button that is truly disabled drops the focus.
        <button
          type="button"
          class="button"
          aria-disabled={loading}
          onClick={loading ? undefined : more}
        >
          {failure ? t().site.retry : t().site.more}
        </button>
      )}
    </>
  );
}
