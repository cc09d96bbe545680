// The text of the site, in the reader's language.

import { computed, signal } from "@preact/signals";
import { type Failure, secondsToWait } from "../api/client";
import { connection } from "../api/connection";
import type { en } from "./en";
import type { Language } from "./languages";

/** English gives the shape, and the compiler holds every other language to it. */
export type Catalogue = typeof en;

export const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  bn: async () => (await import("./bn")).bn,
  hi: async () => (await import("./hi")).hi,
  en: async () => (await import("./en")).en,
};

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
  const text = await CATALOGUES[language]();
  if (language === wanted) shown.value = { language, text };
}

/** Shows English if no language has come yet. The one that was asked for still replaces it. */
export async function showEnglishMeanwhile(): Promise<void> {
  if (shown.peek().text) return;
  const text = await CATALOGUES.en();
  if (!shown.peek().text) shown.value = { language: "en", text };
}

export type WordedFailures = Partial<Record<Failure, string>>;

/** The failures that only some pages can meet, whose words come with those pages' text. */
export const moreFailures = new Set<() => WordedFailures>();

export function wordFailure(failure: Failure): string {
  // The request stays failed, but what is said of the connection must be so now.
  if (failure === "unreachable") return t().unanswered[connection.value];
  const worded: WordedFailures[] = [t().failures, ...[...moreFailures].map((read) => read())];
  const cause = worded.find((some) => some[failure])?.[failure] ?? t().otherFailure;
  const wait = secondsToWait(failure);
  if (wait === 0) return cause;
  const { seconds, minutes } = t().retryIn;
  return `${cause} ${wait < 90 ? seconds(wait) : minutes(Math.ceil(wait / 60))}`;
}
