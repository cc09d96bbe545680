// The site's languages, and which of them a visitor gets.

/**
 * Each language's name for itself, the word for its script in its font's file name, and the locale
 * that decides its digits, plurals and dates.
 */
export const LANGUAGES = {
  bn: { name: "বাংলা", script: "bengali", locale: "bn-u-nu-beng" },
  hi: { name: "हिन्दी", script: "devanagari", locale: "hi" },
  en: { name: "English", script: "latin", locale: "en-GB" },
};

export type Language = keyof typeof LANGUAGES;

export const CODES = Object.keys(LANGUAGES) as Language[];

/** The first of `wishes`, which are tags such as `bn-BD`, that the site speaks. */
export function pickLanguage(wishes: readonly (string | null)[]): Language {
  const codes = wishes.map((tag) => tag?.toLowerCase().split("-")[0]);
  // `boot` calls this in browsers that have neither `find` nor `includes`.
  return (codes as Language[]).filter((code) => CODES.indexOf(code) >= 0)[0] ?? "en";
}
