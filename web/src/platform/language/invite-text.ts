// The invitation page's text about challenges, and about waiting.

import type { inviteText as english } from "./en/invite";
import { lazyText, type TextSources } from "./lazy";

export const INVITE_TEXTS: TextSources<typeof english> = {
  bn: async () => (await import("./bn/invite")).inviteText,
  hi: async () => (await import("./hi/invite")).inviteText,
  en: async () => (await import("./en/invite")).inviteText,
};

export const { text: inviteText, withText: withInviteText } = lazyText(INVITE_TEXTS);
