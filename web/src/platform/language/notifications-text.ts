// The text with which a player asks for notifications.

import type { notificationsText as english } from "./en/notifications";
import { lazyText, type TextSources } from "./lazy";

export const NOTIFICATIONS_TEXTS: TextSources<typeof english> = {
  bn: async () => (await import("./bn/notifications")).notificationsText,
  hi: async () => (await import("./hi/notifications")).notificationsText,
  en: async () => (await import("./en/notifications")).notificationsText,
};

export const { text: notificationsText, load: loadNotificationsText } =
  lazyText(NOTIFICATIONS_TEXTS);
