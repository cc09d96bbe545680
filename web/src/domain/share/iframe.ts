// The HTML that frames a board.

import { language } from "../../platform/language/catalogue";

/** It always names a language, so that the board speaks that of the page around it. */
export function iframeFor(address: string, title: string): string {
  const source = new URL(`/embed${address}`, location.origin);
  source.searchParams.set("lang", language.value);
  const src = source.href.replace(/&/g, "&amp;");
  return `<iframe src="${src}" title="${title}"\n  width="360" height="600" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
