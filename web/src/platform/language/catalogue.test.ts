import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { faultsOf } from "../../../build/text/faults";
import { merged } from "../../../build/text/merge";
import { codeOf, parseMessage } from "../../../build/text/message";
import { entriesIn, readEntries } from "../../../build/text/po";
import { TYPES_FILE, typesOf } from "../../../build/text/types";
import { formatsFor } from "./format";
import { CODES, pickLanguage } from "./languages";

const entry = (key, english, translation = "", comments = "") =>
  `${comments}\nmsgctxt "${key}"\nmsgid "${english}"\nmsgstr "${translation}"\n`;
const catalogue = (...entries) => entriesIn(entries.join(""), "text/bn.po");

test.each(CODES)("every text is there in %s, and translated", (code) => {
  expect(faultsOf(code, readEntries(code), readEntries("en"))).toEqual([]);
});

test("the types are those of today's English", () => {
  const isCurrent = readFileSync(TYPES_FILE, "utf8") === typesOf(readEntries("en"));
  expect(isCurrent, `${TYPES_FILE} is older than text/en.po. Run scripts/update-text.`).toBe(true);
});

describe("the check", () => {
  const ENGLISH = "{name} took {count, plural, one {a piece} other {# pieces}}";
  const GOOD = "{name} {count, number}টি গুটি";
  const faults = (...entries) =>
    faultsOf("bn", catalogue(...entries), catalogue(entry("took", ENGLISH)));

  test("passes a translation that needs no plural", () => {
    expect(faults(entry("took", ENGLISH, GOOD))).toEqual([]);
  });

  test.each([
    ["is empty", " "],
    ["leaves out {name}", "{count, number}টি গুটি"],
    ["leaves out {name}", "{count, plural, one {গুটি} other {{name} # গুটি}}"],
    ["leaves out {count, number}", "{name} #টি গুটি"],
    ["has {নাম}, which the English does not have", `{নাম} ${GOOD}`],
    ["has {count}, which must be written {count, number}", "{name} {count}টি গুটি"],
    ["has a format for {count} that is not number", "{name} {count, সংখ্যা}টি গুটি"],
    ["has a mistake in its { } brackets", "{name {count, number}টি গুটি"],
    ["has a mistake in its { } brackets", `${GOOD}}`],
    ["has a plural without the form other", "{name} {count, plural, one {গুটি}}"],
    ["uses select", `{name, select, other {গুটি}} ${GOOD}`],
    ['has English in it: "pieces"', `${GOOD} pieces`],
    ['has a letter of another script: "स"', `${GOOD} सोलह`],
    ["has no words", "{name} {count, number}"],
    ['has Latin digits: "16"', `${GOOD} 16`],
  ])("notices a text that %s", (fault, translation) => {
    expect(faults(entry("took", ENGLISH, translation))).toEqual([
      expect.stringContaining(`text/bn.po: took ${fault}`),
    ]);
  });

  test.each([
    ["took is missing", ""],
    ["gone is not in en.po", entry("took", ENGLISH, GOOD) + entry("gone", "Gone", "নেই")],
    ["took was translated from other English", entry("took", "Older", GOOD)],
    ["took needs checking", entry("took", ENGLISH, GOOD, "#, fuzzy")],
    ["took has another note", entry("took", ENGLISH, GOOD, "#. An older note.")],
  ])("notices that %s", (fault, source) => {
    expect(faults(source)).toEqual([expect.stringContaining(fault)]);
  });

  test.each([
    ["took is there twice", entry("took", "One") + entry("took", "Two")],
    ["has no key", 'msgid "One"\nmsgstr ""'],
    ["line 4", `${entry("took", "One").slice(0, -2)}একটা" গুটি"\n`],
  ])("says of a damaged file: %s", (fault, source) => {
    expect(() => catalogue(source)).toThrow(new RegExp(`^text/bn.po.*${fault}`));
  });
});

test("an update keeps translations, and marks those whose English has changed", () => {
  const before = catalogue(
    entry("changed", "Draw", "ড্র"),
    entry("oldName", "Play", "খেলুন", "# The translator's own remark."),
    entry("gone", "Gone", "নেই"),
  );
  const english = catalogue(
    entry("added", "Hint", "", "#. A button."),
    entry("changed", "A draw"),
    entry("newName", "Play"),
  );
  expect(merged(before, english)).toEqual([
    { key: "added", english: "Hint", translation: "", comments: { extracted: "A button." } },
    {
      key: "changed",
      english: "A draw",
      translation: "ড্র",
      comments: { flag: "fuzzy", previous: 'msgid "Draw"' },
    },
    {
      key: "newName",
      english: "Play",
      translation: "খেলুন",
      comments: { translator: "The translator's own remark." },
    },
  ]);
});

test.each([
  ["en", 0, "#`$mita`: none"],
  ["en", 1, "#`$mita`: 1 piece"],
  ["en", 1200, "#`$mita`: 1200 pieces"],
  ["bn", 16, "#`$mita`: ১৬ pieces"],
])("a text in %s has the form and the digits for %i", (code, count, shown) => {
  const text = "#`{name}`: {count, plural, =0 {none} one {# piece} other {# pieces}}";
  const make = new Function("formats", `return ${codeOf(parseMessage(text, code))}`);
  expect(make(formatsFor(code))({ name: "$mita", count })).toBe(shown);
});

test.each([
  [["bn-BD", "en"], "bn"],
  [["ur-PK", "HI", "en-IN"], "hi"],
  [["en-IN", "hi"], "en"],
  [[null, "hil", "toString"], "en"],
])("a browser that asks for %j gets %s", (wishes, language) => {
  expect(pickLanguage(wishes)).toBe(language);
});
