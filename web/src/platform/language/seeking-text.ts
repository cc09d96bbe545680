// The text of finding a person: the search, its question, challenges and signs of life.

import type { seekingText as english } from "./en/seeking";
import { lazyText, type TextSources } from "./lazy";

export type SeekingText = typeof english;

export const SEEKING_TEXTS: TextSources<SeekingText> = {
  bn: async () => (await import("./bn/seeking")).seekingText,
  hi: async () => (await import("./hi/seeking")).seekingText,
  en: async () => (await import("./en/seeking")).seekingText,
};

export const {
  text: seekingText,
  isLoaded: isSeekingTextLoaded,
  withText: withSeekingText,
} = lazyText(SEEKING_TEXTS);
