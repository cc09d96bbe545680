// The text of the settings page.

import type { settingsText as english } from "./en/settings";
import { lazyText, type TextSources } from "./lazy";

export type SettingsText = typeof english;

export const SETTINGS_TEXTS: TextSources<SettingsText> = {
  bn: async () => (await import("./bn/settings")).settingsText,
  hi: async () => (await import("./hi/settings")).settingsText,
  en: async () => (await import("./en/settings")).settingsText,
};

export const { text: settingsText, load: loadSettingsText } = lazyText(SETTINGS_TEXTS);
