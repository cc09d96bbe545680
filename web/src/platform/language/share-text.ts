// The text that goes with the picture of a win.

import type { shareText as english } from "./en/share";
import { lazyText, type TextSources } from "./lazy";

export type ShareText = typeof english;

export const SHARE_TEXTS: TextSources<ShareText> = {
  bn: async () => (await import("./bn/share")).shareText,
  hi: async () => (await import("./hi/share")).shareText,
  en: async () => (await import("./en/share")).shareText,
};

export const { text: shareText, load: loadShareText } = lazyText(SHARE_TEXTS);
