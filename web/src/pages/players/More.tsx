// The foot of a paged list.

import type { VNode } from "preact";
import type { Pages } from "../../api/loading";
import { t } from "../../i18n/catalogue";
import { Alert, Spinner } from "../../widgets/Notice";

export function More({ pages, empty }: { pages: Pages<unknown>; empty: string }): VNode {
  const { items, loading, failure, hasMore, more } = pages;
  if (items.length === 0 && loading) return <Spinner />;
  if (items.length === 0 && !failure) return <p class="card empty">{empty}</p>;
  return (
    <>
      <Alert failure={failure} />
      {(hasMore || failure) && (
        <button type="button" class="button" disabled={loading} onClick={more}>
          {failure ? t().site.retry : t().site.more}
        </button>
      )}
    </>
  );
}
