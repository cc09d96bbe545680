// The text of the pages on who runs the site, and on what it stores.

import type { aboutText as english } from "./en/about";
import { lazyText, type TextSources } from "./lazy";

export type AboutText = typeof english;

export const ABOUT_TEXTS: TextSources<AboutText> = {
  bn: async () => (await import("./bn/about")).aboutText,
  hi: async () => (await import("./hi/about")).aboutText,
  en: async () => (await import("./en/about")).aboutText,
};

export const { text: aboutText, load: loadAboutText } = lazyText(ABOUT_TEXTS);
