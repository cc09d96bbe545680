// The lessons' text.

import type { lessonText as english } from "./en/lessons";
import { lazyText, type TextSources } from "./lazy";

export type LessonText = typeof english;

export const LESSON_TEXTS: TextSources<LessonText> = {
  bn: async () => (await import("./bn/lessons")).lessonText,
  hi: async () => (await import("./hi/lessons")).lessonText,
  en: async () => (await import("./en/lessons")).lessonText,
};

export const { text: lessonText, withText: withLessonText } = lazyText(LESSON_TEXTS);
