// Whether the server has said that this page is too old for it.

import { signal } from "@preact/signals";

export const tooOld = signal(false);

/** Every answer of the API names the edition of the pages that its server sends. */
export function noteEdition({ headers }: Response): void {
  const edition = headers.get("Page-Edition");
  if (edition && isNewer(edition)) tooOld.value = true;
}

/** Whether an edition is later than this page's, which `index.html` gives. */
export function isNewer(edition: string | undefined): boolean {
  return Number(edition) > Number(document.documentElement.dataset.edition);
}
