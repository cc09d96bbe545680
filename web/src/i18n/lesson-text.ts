// The lessons' text, which the front page does not download.

import { signal } from "@preact/signals";
import { language } from "./catalogue";
import type { lessonText as english } from "./en/lessons";
import type { Language } from "./languages";

export type LessonText = typeof english;

export const LESSON_TEXTS: Record<Language, () => Promise<LessonText>> = {
  bn: async () => (await import("./bn/lessons")).lessonText,
  hi: async () => (await import("./hi/lessons")).lessonText,
  en: async () => (await import("./en/lessons")).lessonText,
};

const shown = signal<LessonText | undefined>(undefined);
let following = false;

/** Returns the text. Whatever reads it is drawn again when the language changes. */
export function lessonText(): LessonText {
  if (!shown.value) throw new Error("the lessons' text has not been loaded");
  return shown.value;
}

/** Fetches the text in the reader's language, and from then on in any that they change to. */
export async function loadLessonText(): Promise<void> {
  await showLatest();
  if (following) return;
  following = true;
  // If a new language cannot be fetched, the lessons stay readable in the old one.
  language.subscribe(() => void showLatest().catch(() => undefined));
}

async function showLatest(): Promise<void> {
  const wanted = language.peek();
  const text = await LESSON_TEXTS[wanted]();
  if (wanted === language.peek() || !shown.peek()) shown.value = text;
}
