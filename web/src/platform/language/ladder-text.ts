// The text of the ladder, and of the home that leads to it.

import type { ladderText as english } from "./en/ladder";
import { lazyText, type TextSources } from "./lazy";

export type LadderText = typeof english;

export const LADDER_TEXTS: TextSources<LadderText> = {
  bn: async () => (await import("./bn/ladder")).ladderText,
  hi: async () => (await import("./hi/ladder")).ladderText,
  en: async () => (await import("./en/ladder")).ladderText,
};

export const { text: ladderText, withText: withLadderText } = lazyText(LADDER_TEXTS);
