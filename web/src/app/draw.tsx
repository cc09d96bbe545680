// Draws the front page as HTML. It runs in the build, and is no part of the client.

import { type BootText, bootText } from "virtual:text/boot";
import { renderToString } from "preact-render-to-string";
import { type Catalogue, showLanguage, t } from "../platform/language/catalogue";
import type { Language } from "../platform/language/languages";
import { loadRules } from "../platform/rules/rules";
import { App } from "./frame/App";

export interface Drawn {
  html: string;
  words: Catalogue["site"] & BootText;
}

export async function draw(language: Language, rules: BufferSource): Promise<Drawn> {
  await Promise.all([loadRules(rules), showLanguage(language)]);
  await bootText.load();
  return { html: renderToString(<App />), words: { ...t().site, ...bootText() } };
}
