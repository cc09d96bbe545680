import { describe, expect, test } from "vitest";
import { SOME_TEXT, sampleArguments } from "../../../tests/sample-arguments";
import { CATALOGUES } from "./catalogue";
import { en } from "./en";
import { CODES, LANGUAGES, pickLanguage } from "./languages";

/** Names, notation, units and the words on keys, which are the same in every language. */
const UNTRANSLATED =
  /T-?3( Sholo Guti)?|Zen( Calm| Master)?|zen2play|(?<![a-z])[a-e][1-9](x[a-e][1-9])*|QR|Enter|Space|Escape|\.pdn|MB|UTF-(8|16)|\[Name "value"\]|\b[STst]\b/g;

/** Every text of a catalogue by its key. A function gives one for each sample of its arguments. */
function textsOf(part, keys) {
  const key = keys.join(".");
  if (typeof part === "function") {
    return sampleArguments(keys).map((args) => [key + JSON.stringify(args), part(...args)]);
  }
  if (typeof part !== "object") return [[key, part]];
  return Object.entries(part).flatMap(([name, inner]) => textsOf(inner, [...keys, name]));
}

const hasWords = (text) => /[a-z]/i.test(text.replace(UNTRANSLATED, ""));

function faultOf(text, english, script) {
  if (typeof text !== "string") return "is missing";
  if (!text.trim()) return "is empty";
  if (/undefined|NaN|\[object/.test(text)) return "shows a value that is not text";
  if (english.includes(SOME_TEXT) && !text.includes(SOME_TEXT)) return "drops an argument";
  if (script === "latin") return undefined;
  if (hasWords(text)) return "has English in it";
  const name = script[0].toUpperCase() + script.slice(1);
  const foreign = new RegExp(`(?!\\p{Script=${name}}|\\p{Script=Latin})\\p{Letter}`, "u");
  if (foreign.test(text)) return "has letters of another script";
  if (hasWords(english) && !/\p{Letter}/u.test(text)) return "has no words";
  if (script === "bengali" && /\d/.test(text.replace(UNTRANSLATED, ""))) return "has Latin digits";
  return undefined;
}

function faultsOf(name, catalogue, script, original) {
  const texts = new Map(textsOf(catalogue, [name]));
  return textsOf(original, [name]).flatMap(([key, english]) => {
    const fault = faultOf(texts.get(key), english, script);
    return fault ? [`${key} ${fault}: ${texts.get(key)}`] : [];
  });
}

/** The name and the sources of each text that is fetched with its own screens. */
const LAZY_TEXTS = Object.entries(import.meta.glob("./*-text.ts", { eager: true })).map(
  ([file, module]) => {
    const found = Object.entries(module).find(([name]) => name.endsWith("_TEXTS"));
    if (!found) throw new Error(`${file} must export its sources, under a name ending in _TEXTS`);
    return found;
  },
);

describe.each([["CATALOGUES", CATALOGUES], ...LAZY_TEXTS])("%s", (name, sources) => {
  test.each(CODES)("every text is there in %s, and translated", async (code) => {
    const [text, english] = [await sources[code](), await sources.en()];
    expect(faultsOf(name, text, LANGUAGES[code].script, english)).toEqual([]);
  });
});

describe("the check itself", () => {
  test.each([
    ["is missing", undefined],
    ["is empty", () => " "],
    ["drops an argument", () => "ষোলো গুটি"],
    ["has English in it", (page) => `${page} পাতা page`],
    ["has letters of another script", (page) => `${page} सोलह`],
    ["has Latin digits", (page) => `${page} 16 গুটি`],
  ])("notices a text that %s", (fault, title) => {
    const original = { site: { title: en.site.title } };
    expect(faultsOf("CATALOGUES", { site: { title } }, "bengali", original).join()).toContain(
      fault,
    );
  });
});

test.each([
  [["bn-BD", "en"], "bn"],
  [["ur-PK", "HI", "en-IN"], "hi"],
  [["en-IN", "hi"], "en"],
  [[null, "hil", "toString"], "en"],
])("a browser that asks for %j gets %s", (wishes, language) => {
  expect(pickLanguage(wishes)).toBe(language);
});
