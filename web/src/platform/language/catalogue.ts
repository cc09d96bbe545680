// The text of the site, in the reader's language.

import { type MainText, sources } from "virtual:text/main";
import { computed, signal } from "@preact/signals";
import { type Failure, secondsToWait } from "../api/client";
import { connection } from "../api/connection";
import { type Formats, formatsFor } from "./format";
import type { Language } from "./languages";
import { fetchText } from "./sources";

/** The text that every page has, and the language's ways with numbers and dates. */
export type Catalogue = MainText & Formats;

async function fetchCatalogue(language: Language): Promise<Catalogue> {
  return { ...formatsFor(language), ...(await fetchText(sources, language)) };
}

const shown = signal<{ language: Language; text?: Catalogue }>({ language: "en" });
let wanted: Language = "en";

export const language = computed(() => shown.value.language);

/** Whatever reads its text through here is drawn again when the language changes. */
export function t(): Catalogue {
  const { text } = shown.value;
  if (!text) throw new Error("no language has been shown yet");
  return text;
}

/** Fetches a language's text and shows it, unless another was asked for in the meantime. */
export async function showLanguage(language: Language): Promise<void> {
  wanted = language;
  const text = await fetchCatalogue(language);
  if (language === wanted) shown.value = { language, text };
}

/** Shows English if no language has come yet. The one that was asked for still replaces it. */
export async function showEnglishMeanwhile(): Promise<void> {
  if (shown.peek().text) return;
  const text = await fetchCatalogue("en");
  if (!shown.peek().text) shown.value = { language: "en", text };
}

export type WordedFailures = Partial<Record<Failure, string>>;

/** The failures that only some pages can meet, whose words come with those pages' text. */
export const moreFailures = new Set<() => WordedFailures>();

export function wordFailure(failure: Failure): string {
  // The request stays failed, but what is said of the connection must be so now.
  if (failure === "unreachable") return t().unanswered[connection.value];
  // This type refuses a key that is no failure's code.
  const common: Pick<WordedFailures, keyof MainText["failures"]> = t().failures;
  const worded: WordedFailures[] = [common, ...[...moreFailures].map((read) => read())];
  const cause = worded.find((some) => some[failure])?.[failure] ?? t().otherFailure;
  const wait = secondsToWait(failure);
  if (wait === 0) return cause;
  const { seconds, minutes } = t().retryIn;
  return `${cause} ${wait < 90 ? seconds({ count: wait }) : minutes({ count: Math.ceil(wait / 60) })}`;
}
