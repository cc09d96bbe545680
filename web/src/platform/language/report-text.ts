// The text of reporting a player or a tournament.

import type { reportText as english } from "./en/report";
import { lazyText, type TextSources } from "./lazy";

export type ReportText = typeof english;

export const REPORT_TEXTS: TextSources<ReportText> = {
  bn: async () => (await import("./bn/report")).reportText,
  hi: async () => (await import("./hi/report")).reportText,
  en: async () => (await import("./en/report")).reportText,
};

export const { text: reportText, load: loadReportText } = lazyText(REPORT_TEXTS);
