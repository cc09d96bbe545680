import { expect, test } from "vitest";
import { toldApart } from "./apart";
import { readList } from "./read";

const kept = (text, column) => readList(text, column).lines.filter((line) => !line.leftOut);
const names = (text, column, taken = []) =>
  toldApart(kept(text, column), taken).map(({ name }) => name);
const leftOut = (text) => readList(text).lines.flatMap((line) => (line.leftOut ? line.source : []));

const THREE = ["Md. Abdur Rahman", "মিতা দাস", "सीता देवी"];
const [A, B, C] = THREE;

test.each([
  ["plain lines", `${A}\n${B}\n${C}`],
  ["Windows's line ends, a BOM and empty rows", `\ufeff${A}\r\n\r\n \r\n${B}\r${C}\r\n`],
  ["odd spaces", `Md.\u00a0Abdur  Rahman\u200b\n\u200eমিতা\u202fদাস\u2060\n\u200d${C} `],
  ["numbered lines", `1. ${A}\n২।${B}\n(३) ${C}`],
  ["other numbering", `1) ${A}\n০২৷ ${B}\n3 - ${C}`],
  ["a word processor's numbering", `1.\t${A}\n2.\t${B}\n3.\t${C}`],
  ["a bar for a full stop", `১| ${A}\n২| ${B}\n৩| ${C}`],
  ["letters for numbers", `a) ${A}\nখ) ${B}\n(c) ${C}`],
  ["bullets", `• ${A}\n- ${B}\n👉 *${C}* ✅`],
  ["roll numbers", `12 ${A}\n${B} (রোল ১৩)\n${C} - 14`],
  ["labels", `Roll no. 12: ${A}\nনামঃ ${B} রোল নং-১৩\n${C}, रोल 14`],
  ["one line", `${A}, ${B}, ${C}.`],
  ["one line with an and", `${A}; ${B} ও ${C}।`],
  ["one numbered line", `1. ${A} 2. ${B} 3. ${C}`],
  ["one line after a label", `Class 6: ${A}, ${B}, ${C}`],
  ["one row of a spreadsheet", `${A}\t${B}\t${C}`],
  ["lines of several", `${A}, ${B},\n${C}`],
  ["phones", `${A} 01711-223344\n${B} মোবাইল: ০১৭১১২২৩৩৪৪\n+91 98765 43210 ${C}\n01811223344`],
  ["an address for mail", `${A} <rahman@example.org>\n${B}\n${C}`],
  ["a title over numbers", `Shapla Kuri 2027\n1. ${A}\n2. ${B}\n3. ${C}`],
  ["titles among plain lines", `ষষ্ঠ শ্রেণি\n${A}\nGroup B:\n${B}\n${C}\nTotal 3`],
  ["a heading", `छात्र का नाम\n${A}\n${B}\n${C}`],
  ["a heading with spaces", `Roll Name\n1 ${A}\n2 ${B}\n3 ${C}`],
  ["a chat", `[01/01, 8:15 pm] Sir: 1. ${A}\n2. ${B}\n[৮:১৬ PM, ১/১/২০২৭] +880 1711-223344: ${C}`],
  ["an exported chat", `1/1/27, 20:15 - Sir: ${A}\n${B}\n1/1/27, 8:16\u202fpm - Apa: ${C}`],
  ["columns", `1\t${A}\tKarim\t01711223344\n2\t${B}\tহরি\t\n3\t${C}\tराम\t9876543210`],
  ["columns lined up with spaces", `1  ${A}    Karim\n2  ${B}       হরি\n3  ${C}      राम`],
  ["no roll for the first", `Roll,Name\n,${A}\n2,${B}\n3,${C}`],
  ["a title over columns", `Shapla Kuri\n1,${A},Karim\n2,${B},হরি\n3,${C},राम`],
  ["a section before the name", `Rose,1,${A}\nRose,2,${B}\nRose,3,${C}`],
  ["the father first", `Father's name;Student's Name\nKarim;${A}\nহরি;${B}\nराम;${C}`],
  ["quotes", `"Roll","Name","Home"\n1, "${A}","Mirpur,\nDhaka"\n2,${B},"""A"""\n3,"${C}",`],
  ["surnames", "Last name,First name\nRahman,Md. Abdur\nদাস,মিতা\nदेवी,सीता"],
  ["two halves", `রোল\tনাম\tরোল\tনাম\n১\t${A}\t২\t${B}\n৩\t${C}\t\t`],
  [
    "a register",
    `Shapla,,\n,,\nক্রমিক নং,শিক্ষার্থীর নাম,পিতার নাম\n১,${A},ক\n২,,খগেন\n৩,${B},গ\nক্রমিক নং,নাম,\n৪,${C},`,
  ],
])("a list is read with %s", (_, text) => {
  expect(names(text)).toEqual(THREE);
});

test.each([
  "A. K. M. Fazlul Haque",
  "Rahim Md.",
  "মোঃ আব্দুর রহমান",
  "মো: করিম",
  "র\u200d্যাচেল",
  "আহ্\u200cসান",
  "Mary-Ann D'Souza",
  'Abdul "Babu" Karim',
  '"Babu" Karim',
  "Mita (class 6)",
  "Carroll",
])("%s stays whole", (name) => {
  expect(names(`${A}\n${name}\n${B}`)).toEqual([A, name, B]);
});

test("a quoted comma is part of a name, and a stray quote swallows no line", () => {
  expect(names('1,"Das, Mita"\n2,"Rahim\n3,Karim')).toEqual(["Das, Mita", '"Rahim', "Karim"]);
});

test("every line that gives no name is shown as left out", () => {
  const text = "Shapla School\nRoll,Name,Father\n1,Mita,Hari\n2,,Karim\n---\n3,Rahim,Ali";
  expect(leftOut(text)).toEqual(["Shapla School", "Roll, Name, Father", "2, Karim", "---"]);
});

test("fathers are not entered in place of an empty column of pupils", () => {
  expect(names("Roll,Name,Father\n1,,Hari\n2,,Karim")).toEqual([]);
});

test("even lines of many names are a list, and no table", () => {
  expect(names("Aa, Bb, Cc, Dd\nEe, Ff, Gg, Hh\nIi, Jj, Kk, Ll")).toHaveLength(12);
});

test("a line that is taken back brings no phone number", () => {
  expect(readList("Class teacher 01711223344\nMita\nRahim").lines[0].name).toBe("Class teacher");
});

test("another column can be chosen, or all of them", () => {
  const text = "Mita,Hari\nRahim,Ali\nSita,Ram";
  expect(readList(text).columns.map(({ top }) => top)).toEqual(["Mita", "Hari"]);
  expect(names(text)).toEqual(["Mita", "Rahim", "Sita"]);
  expect(names(text, 1)).toEqual(["Hari", "Ali", "Ram"]);
  expect(names(text, "all")).toEqual(["Mita", "Hari", "Rahim", "Ali", "Sita", "Ram"]);
});

test.each([
  ["Mita\nRahim\nmita\nMita", ["Mita", "Rahim", "mita (2)", "Mita (3)"]],
  ["৭। মিতা\n৮। রহিম\n১২। মিতা", ["মিতা (৭)", "রহিম", "মিতা (১২)"]],
  ["1. Mita 31\n2. Mita 7 01711223344", ["Mita (31)", "Mita (7)"]],
  ["Sl,Name,Age,Roll\n1,Mita,11,31\n2,Mita,12,7", ["Mita (31)", "Mita (7)"]],
  ["Mita, roll 31\nMita, roll 7\nSita, roll 8", ["Mita (31)", "Mita (7)", "Sita"]],
  ["Mita\nMita\nMita 2", ["Mita", "Mita (3)", "Mita (2)"]],
  ["Rene\u0301\nRené", ["René", "René (2)"]],
  ["সো\u09dfা\nস\u09c7\u09be\u09af\u09bcা", ["সো\u09af\u09bcা", "সো\u09af\u09bcা (2)"]],
])("namesakes are told apart in %j", (text, expected) => {
  expect(names(text)).toEqual(expected);
});

test("a newcomer is told apart from those who are there", () => {
  const taken = ["Mita", "Mita (2)", "Rahim (4)"];
  expect(names("Mita\nRahim 9\nSita 10", undefined, taken)).toEqual([
    "Mita (3)",
    "Rahim (9)",
    "Sita",
  ]);
});

test("a name that was changed by hand is checked", () => {
  const typed = [" ", "অ".repeat(60), "অ".repeat(60), "Mita ০১৭১১ ২২৩৩৪৪"];
  const lines = typed.map((name) => ({ name }));
  expect(toldApart(lines, []).map(({ fault }) => fault)).toEqual([
    "empty",
    undefined,
    "long",
    "phone",
  ]);
});

test.each(["Mita\n".repeat(1e6), "Mita\n".repeat(2001), "a,".repeat(50_000), "a".repeat(3000)])(
  "a huge paste is refused (%#)",
  (text) => expect(readList(text)).toBeUndefined(),
);
