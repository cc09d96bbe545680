// The language that this device shows: the one chosen here, the link's, or the browser's.

import { effect } from "@preact/signals";
import { sleep } from "../api/timing";
import { nameOf, remember } from "../storage/storage";
import { language, showEnglishMeanwhile, showLanguage, t } from "./catalogue";
import type { Language } from "./languages";
import { linkedLanguage, wantedLanguage } from "./wanted";

/** On a network that has stalled, English is better than a blank page. */
const PATIENCE_MS = 3000;

/** Settles once the page can be drawn in its language, or else in English. */
export async function startLanguage(): Promise<void> {
  addEventListener("storage", ({ key }) => key === nameOf("language") && showPreferred());
  const wanted = wantedLanguage();
  // The next address will not name it.
  if (linkedLanguage() === wanted) remember("language", wanted);
  await Promise.race([
    showLanguage(wanted).catch(showEnglishMeanwhile),
    sleep(PATIENCE_MS).then(showEnglishMeanwhile),
  ]);
  // Not before, or a front page that came drawn would pass for English in the meantime.
  effect(() => {
    document.documentElement.lang = language.value;
    document.querySelector("meta[name=description]")?.setAttribute("content", t().site.description);
  });
}

/** If its text cannot be fetched, the page keeps the language that it has. */
function showPreferred(): Promise<void> {
  return showLanguage(wantedLanguage()).catch(() => {});
}

/** Throws if the text cannot be fetched, and then remembers nothing. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  await showLanguage(chosen);
  remember("language", language.value);
}

/** A browser remembers that an import failed until the page is loaded again. */
export function reloadIn(chosen: Language): void {
  remember("language", chosen);
  location.reload();
}
