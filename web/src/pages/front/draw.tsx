// Draws the front page as HTML. It runs in the build, and is no part of the client.

import { renderToString } from "preact-render-to-string";
import { type Catalogue, showLanguage, t } from "../../i18n/catalogue";
import type { Language } from "../../i18n/languages";
import { loadRules } from "../../rules/rules";
import { App } from "../../shell/App";

export interface Drawn {
  html: string;
  words: Catalogue["site"];
}

export async function draw(language: Language, rules: BufferSource): Promise<Drawn> {
  await Promise.all([loadRules(rules), showLanguage(language)]);
  return { html: renderToString(<App />), words: t().site };
}
