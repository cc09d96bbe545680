// What a notification says. The service worker holds this in every language.

import type { pushedText as english } from "./en/pushed";
import type { Language } from "./languages";

export const PUSHED_TEXTS: Record<Language, () => Promise<typeof english>> = {
  bn: async () => (await import("./bn/pushed")).pushedText,
  hi: async () => (await import("./hi/pushed")).pushedText,
  en: async () => (await import("./en/pushed")).pushedText,
};
