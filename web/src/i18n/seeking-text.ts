// The text of finding a person: the search, its question, challenges and signs of life.

import type { seekingText as english } from "./en/seeking";
import { lazyText, type TextSources } from "./lazy";

export type SeekingText = typeof english;

export const SEEKING_TEXTS: TextSources<SeekingText> = {
  bn: async () => (await import("./bn/seeking")).seekingText,
  hi: async () => (await import("./hi/seeking")).seekingText,
  en: async () => (await import("./en/seeking")).seekingText,
};

const { text, isLoaded, load } = lazyText(SEEKING_TEXTS);

export const seekingText = text;
export const isSeekingTextLoaded = isLoaded;

/** The module, once the text that it shows has come too. */
export async function withSeekingText<Module>(module: Promise<Module>): Promise<Module> {
  return (await Promise.all([module, load()]))[0];
}
