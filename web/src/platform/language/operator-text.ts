// The text of the operator's page.

import type { operatorText as english } from "./en/operator";
import { lazyText, type TextSources } from "./lazy";

export type OperatorText = typeof english;

export const OPERATOR_TEXTS: TextSources<OperatorText> = {
  bn: async () => (await import("./bn/operator")).operatorText,
  hi: async () => (await import("./hi/operator")).operatorText,
  en: async () => (await import("./en/operator")).operatorText,
};

export const { text: operatorText, load: loadOperatorText } = lazyText(OPERATOR_TEXTS);
