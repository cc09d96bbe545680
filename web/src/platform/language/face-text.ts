// The face picker's text.

import type { faceText as english } from "./en/faces";
import { lazyText, type TextSources } from "./lazy";

export type FaceText = typeof english;

export const FACE_TEXTS: TextSources<FaceText> = {
  bn: async () => (await import("./bn/faces")).faceText,
  hi: async () => (await import("./hi/faces")).faceText,
  en: async () => (await import("./en/faces")).faceText,
};

export const { text: faceText, load: loadFaceText } = lazyText(FACE_TEXTS);
