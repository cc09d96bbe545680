// What can be wrong with a catalogue, in words for somebody who does not program.

import { LANGUAGES, type Language } from "../../src/platform/language/languages.ts";
import { type Message, parseMessage, placeholdersOf, readingsOf } from "./message.ts";
import { type Entries, type Entry, fileOf, isFuzzy } from "./po.ts";

/** Names, notation, units and the words on keys, which are the same in every language. */
const UNTRANSLATED =
  /T-?3( Sholo Guti)?|Zen( Calm| Master)?|zen2play|(?<![a-z])[a-e][1-9](x[a-e][1-9])*|QR|Enter|Space|Escape|\.pdn|MB|UTF-(8|16)|\[Name "value"\]|\b[STst]\b/g;

const KEY = /^([a-z][a-zA-Z]*:)?[\w-]+(\.[\w-]+)*$/;
const UPDATE = "Run scripts/update-text";

/** A line for each entry of a language that is wrong, with its file, key and fault. */
export function faultsOf(language: Language, entries: Entries, originals: Entries): string[] {
  const keys = new Set([...originals.keys(), ...entries.keys()]);
  return [...keys].flatMap((key) => {
    const fault = faultOf(language, entries.get(key), originals.get(key));
    return fault ? [`${fileOf(language)}: ${key} ${fault}.`] : [];
  });
}

/** The first thing that is wrong with `entry`. `original` has the same key in `en.po`. */
export function faultOf(language: Language, entry?: Entry, original?: Entry): string | undefined {
  if (!entry) return `is missing. ${UPDATE}, and translate it`;
  if (!original) return `is not in en.po. ${UPDATE}`;
  try {
    return language === "en"
      ? faultOfEnglish(entry)
      : faultOfTranslation(language, entry, original);
  } catch (error) {
    return (error as Error).message;
  }
}

function faultOfEnglish({ key, english, translation }: Entry): string | undefined {
  if (!KEY.test(key)) return "is not a key like game.over or people:search.label";
  if (!english.trim()) return "is empty";
  if (translation && translation !== english) return "has text in msgstr. English goes in msgid";
  const placeholders = placeholdersOf(parseMessage(english, "en"));
  const mixed = placeholders.find(({ name, type }) =>
    placeholders.some((other) => other.name === name && other.type !== type),
  );
  return mixed && `uses {${mixed.name}} for two kinds of value`;
}

function faultOfTranslation(language: Language, entry: Entry, original: Entry): string | undefined {
  if (entry.english !== original.english) {
    return `was translated from other English than en.po has now. ${UPDATE}, and check it`;
  }
  if (!entry.translation.trim()) return "is empty";
  if (isFuzzy(entry)) {
    return 'needs checking against its English. Then delete its "#, fuzzy" line, or turn off "Needs work"';
  }
  // It is reported under en.po, and leaves nothing to compare with.
  if (faultOf("en", original, original)) return undefined;
  const english = parseMessage(original.english, "en");
  const message = parseMessage(entry.translation, language);
  const fault =
    faultOfPlaceholders(message, english) ??
    readingsOf(message)
      .map((reading) => faultOfWords(wordsOf(reading), english, LANGUAGES[language].script))
      .find(Boolean);
  if (fault) return fault;
  if (entry.comments.extracted === original.comments.extracted) return undefined;
  return `has another note than en.po has. ${UPDATE}`;
}

function faultOfPlaceholders(message: Message, english: Message): string | undefined {
  const [used, given] = [placeholdersOf(message), placeholdersOf(english)];
  for (const { name, type, written } of used) {
    const meant = given.find((placeholder) => placeholder.name === name);
    if (!meant) return `has ${written}, which the English does not have`;
    if (meant.type !== type) return `has ${written}, which must be written ${meant.written}`;
  }
  const dropped = given.find(({ name, type }) => {
    // One form of a plural may do without its number, as "within the hour" does.
    const places = type === "number" ? [used] : readingsOf(message).map(placeholdersOf);
    return places.some((place) => !place.some((placeholder) => placeholder.name === name));
  });
  return dropped && `leaves out ${dropped.written}`;
}

/** A placeholder becomes a sign that is in no script, so that it passes for no word. */
function wordsOf(reading: Message): string {
  return reading.map((token) => (token.type === "content" ? token.value : "§")).join("");
}

const englishIn = (text: string): string | undefined =>
  text.replace(UNTRANSLATED, "").match(/[a-z]+/i)?.[0];

function faultOfWords(text: string, english: Message, script: string): string | undefined {
  if (!text.trim()) return "has a plural form that is empty";
  if (script === "latin") return undefined;
  const word = englishIn(text);
  if (word) return `has English in it: "${word}"`;
  const name = script.charAt(0).toUpperCase() + script.slice(1);
  const foreign = new RegExp(`(?!\\p{Script=${name}}|\\p{Script=Latin})\\p{Letter}`, "u").exec(
    text,
  );
  if (foreign) return `has a letter of another script: "${foreign[0]}"`;
  const usualEnglish = wordsOf(readingsOf(english).at(-1) ?? []);
  if (englishIn(usualEnglish) && !/\p{Letter}/u.test(text)) return "has no words";
  const digits = script === "bengali" && /\d+/.exec(text.replace(UNTRANSLATED, ""));
  return digits ? `has Latin digits: "${digits[0]}"` : undefined;
}
