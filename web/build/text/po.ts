// Reads and writes the PO files in `text`. A key is an entry's `msgctxt`, and its English the `msgid`.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { type GetTextComment, type GetTextTranslations, po } from "gettext-parser";
import type { Language } from "../../src/platform/language/languages.ts";

export interface Entry {
  key: string;
  english: string;
  /** Empty in `en.po`, and wherever it is still to be made. */
  translation: string;
  comments: GetTextComment;
}

export type Entries = Map<string, Entry>;

export const fileOf = (language: Language): string => `text/${language}.po`;

/** Tools mark a translation as fuzzy when its English has changed. */
export const isFuzzy = ({ comments }: Entry): boolean => /\bfuzzy\b/.test(comments.flag ?? "");

export function entriesIn(source: string, file: string): Entries {
  const entries: Entries = new Map();
  for (const [key, byEnglish] of Object.entries(parse(source, file).translations)) {
    for (const { msgid: english, msgstr, comments = {} } of Object.values(byEnglish)) {
      const isHeader = !key && !english;
      if (isHeader) continue;
      if (!key) throw new Error(`${file}: "${english}" has no key. Its msgctxt line is missing.`);
      if (entries.has(key)) throw new Error(`${file}: ${key} is there twice.`);
      entries.set(key, { key, english, translation: msgstr[0] ?? "", comments });
    }
  }
  return entries;
}

/** The build asks for a file once for each of its parts. */
const lastRead = new Map<Language, { source: string; entries: Entries }>();

export function readEntries(language: Language): Entries {
  const source = sourceOf(language);
  const last = lastRead.get(language);
  const entries = last?.source === source ? last.entries : entriesIn(source, fileOf(language));
  lastRead.set(language, { source, entries });
  return entries;
}

/** Replaces a file's entries, and keeps its header. */
export function writeEntries(language: Language, entries: Entry[]): void {
  const { headers, translations: before } = parse(sourceOf(language), fileOf(language));
  const translations = { "": before[""] ?? {} } as GetTextTranslations["translations"];
  for (const { key, english, translation, comments } of entries) {
    translations[key] = {
      [english]: { msgctxt: key, msgid: english, msgstr: [translation], comments },
    };
  }
  // A sentence stays on one line, so that a search finds it.
  const written = po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 });
  writeFileSync(fileOf(language), written);
}

/** A new language begins as a header alone. */
function sourceOf(language: Language): string {
  if (existsSync(fileOf(language))) return readFileSync(fileOf(language), "utf8");
  return `msgid ""\nmsgstr "Language: ${language}\\nContent-Type: text/plain; charset=utf-8\\n"\n`;
}

function parse(source: string, file: string): GetTextTranslations {
  try {
    return po.parse(source, { validation: true });
  } catch (error) {
    throw new Error(`${file} cannot be read. ${(error as Error).message}`);
  }
}
