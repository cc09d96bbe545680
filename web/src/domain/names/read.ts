// Reads a list of names as people paste it from a register, a chat or a spreadsheet.

import { type Cell, readCell, withoutContacts } from "./cell";
import { rowsOf } from "./rows";
import { headingOf, soundsLikeTitle } from "./words";

export interface Line {
  /** What was pasted. */
  source: string;
  /** For a line that is left out, what it would be if it were taken back. */
  name: string;
  roll?: string | undefined;
  leftOut?: "heading" | "noName" | undefined;
}

/** Where in a row the names are. */
export type Column = number | "all";

export interface List {
  lines: Line[];
  column: Column;
  /** The columns that have words in them, each with its topmost. */
  columns: { index: number; top: string }[];
}

/** Room for a register of a thousand pupils, with their parents and addresses. */
const MOST_CHARACTERS = 200_000;
const MOST_LINES = 2000;
const MOST_CELLS = 40_000;
const MOST_IN_CELL = 2000;

/** A second name on a line follows its own number, or an "and". */
const NEXT_NAME = / (?=\p{Nd}{1,3}[.)।] ?\p{L})| (?:and|&|ও|এবং|और) |[,;\t]/u;

/** Nothing, if it is too long to be a list. Without a `chosen` column it finds the likeliest. */
export function readList(pasted: string, chosen?: Column): List | undefined {
  if (pasted.length > MOST_CHARACTERS) return undefined;
  const { rows, separator } = rowsOf(pasted);
  const cells = rows.flat();
  if (rows.length > MOST_LINES || cells.length > MOST_CELLS) return undefined;
  if (cells.some((cell) => cell.length > MOST_IN_CELL)) return undefined;

  const top = rows.slice(0, 10).findIndex(isHeadingRow);
  const hasHeadings = top >= 0 && !rows.slice(0, top).some(isNumberedRow);
  const above = hasHeadings ? rows.slice(0, top + 1) : [];
  const [headings = [], ...body] = withWholeNames([
    above.at(-1) ?? [],
    ...rows.slice(above.length),
  ]);

  const columns = separator || headings.length > 1 ? columnsOf(headings, body) : [];
  const isChoice = chosen === "all" || columns.some(({ index }) => index === chosen);
  const column = (isChoice ? chosen : undefined) ?? likeliest(columns, headings, body, separator);
  const found = body.flatMap((row) =>
    column === "all" ? everyName(row) : [nameIn(row, column, headings)],
  );
  const lines = [
    ...above.map((row) => leftOut(row, "heading")),
    ...withoutTitles(found, hasHeadings),
  ];
  return lines.length > MOST_LINES ? undefined : { lines, column, columns };
}

type Found = Line & Pick<Cell, "isMarked">;

const sourceOf = (row: string[]): string => row.filter(Boolean).join(", ");

function leftOut(row: string[], why: Line["leftOut"]): Found {
  const name = sourceOf(row.map(withoutContacts));
  return { source: sourceOf(row), name, leftOut: why, isMarked: false };
}

function isHeadingRow(row: string[]): boolean {
  const kinds = row.map(headingOf);
  const [known, filled] = [kinds.filter(Boolean).length, row.filter(Boolean).length];
  const hasNumber = row.some((cell) => /^\p{Nd}+$/u.test(cell));
  return known > 1 || (known === 1 && (filled === 1 || (kinds.includes("name") && !hasNumber)));
}

const isNumberedRow = (row: string[]): boolean => /^\(?\p{Nd}{1,3}(?:[.)।] |$)/u.test(row[0] ?? "");

/** Joins a column of surnames to that of the first names. */
function withWholeNames(rows: string[][]): string[][] {
  const kinds = rows[0]?.map(headingOf) ?? [];
  const [first, last] = [kinds.indexOf("name"), kinds.indexOf("surname")];
  if (first < 0 || last < 0) return rows;
  const join = (row: string[]): string => `${row[first] ?? ""} ${row[last] ?? ""}`.trim();
  return rows.map((row) => Object.assign([...row], { [first]: join(row), [last]: "" }));
}

const namesUnder = (index: number, body: string[][]): string[] =>
  body.map((row) => readCell(row[index] ?? "").name).filter(Boolean);

function columnsOf(headings: string[], body: string[][]): List["columns"] {
  const tops = new Map([...headings.entries()].filter(([, top]) => headingOf(top) === "name"));
  // A title has one cell, and says nothing of the columns.
  for (const row of body.filter((cells) => cells.filter(Boolean).length > 1 || headings.length)) {
    for (const [index, cell] of row.entries()) {
      const name = tops.has(index) ? "" : readCell(cell).name;
      if (name) tops.set(index, headings[index] || name);
    }
  }
  return [...tops].map(([index, top]) => ({ index, top })).sort((a, b) => a.index - b.index);
}

function likeliest(
  columns: List["columns"],
  headings: string[],
  body: string[][],
  separator: string | undefined,
): Column {
  const named = columns.filter(({ index }) => headingOf(headings[index] ?? "") === "name");
  // A register may run down one half of its page, and then down the other.
  if (named[0]) return named[0].top === named[1]?.top ? "all" : named[0].index;

  const wide = body.filter((row) => row.filter(Boolean).length > 1);
  const widths = new Set(wide.map((row) => row.length));
  const hasNumbers = wide.every((row) => row.some((cell) => /^[^\p{L}]*\p{Nd}/u.test(cell)));
  const isNumberedAcross = wide.some((row) => row.filter(isNumberedName).length > 1);
  const isNarrowGrid = widths.size === 1 && wide.length > 2 && columns.length < 4;
  const isTable = separator === "\t" || hasNumbers || isNarrowGrid;
  if (headings.length < 2 && (wide.length < 2 || !isTable || isNumberedAcross)) {
    // One pupil's row of a register has a number of its own, and fewer names than a list has.
    const isRow = wide.length === 1 && /^\p{Nd}+$/u.test(wide[0]?.[0] ?? "") && columns.length < 4;
    if (!isRow) return "all";
  }
  // A class, a section or a village is the same for many pupils.
  const varied = columns.find(({ index }) => {
    const names = namesUnder(index, wide).filter((name) => name.length > 1);
    return new Set(names).size * 2 > wide.length;
  });
  return (varied ?? columns[0])?.index ?? "all";
}

const isNumberedName = (cell: string): boolean => /^\(?\p{Nd}+[.)।] ?\p{L}/u.test(cell);

function nameIn(row: string[], column: number, headings: string[]): Found {
  const filled = row.filter(Boolean);
  if (isHeadingRow(row)) return leftOut(row, "heading");
  const isAlone = filled.length === 1 && (row.length === 1 || headings.length === 0);
  const cell = readCell((isAlone ? filled[0] : row[column]) ?? "");
  if (!cell.name) return leftOut(row, "noName");

  const kinds = headings.map(headingOf);
  const numbers = row.map(readCell).map(({ name, roll }) => (name ? undefined : roll));
  const before = numbers.slice(0, column).filter(Boolean).at(-1);
  const after = headings.length === 0 ? numbers[column + 1] : undefined;
  const labelled = readCell(row[kinds.indexOf("roll")] ?? "").roll;
  const roll = labelled ?? cell.roll ?? before ?? after;
  return { source: sourceOf(row), name: cell.name, roll, isMarked: cell.isMarked || !!before };
}

/** A number in a cell of its own goes with the name after it if the row starts so, else before. */
function everyName(row: string[]): Found[] {
  if (isHeadingRow(row)) return [leftOut(row, "heading")];
  const cells = row.filter(Boolean).flatMap((text) => partsOf(text, row.length > 1));
  const read = cells.map(readCell);
  const side = read[0]?.name ? 1 : -1;
  const found = read.flatMap((cell, index) => {
    const beside = read[index + side];
    const roll = (beside?.name ? undefined : beside?.roll) ?? cell.roll;
    const isMarked = cell.isMarked || side < 0;
    return cell.name ? [{ source: cells[index] ?? "", name: cell.name, roll, isMarked }] : [];
  });
  return found.length > 0 ? found : [leftOut(row, "noName")];
}

function partsOf(text: string, isOneOfSeveral: boolean): string[] {
  const [, label, rest] = /^([^:]+:) (.+)$/.exec(text) ?? [];
  if (label && rest && isOneOfSeveral && soundsLikeTitle(label)) return [label, rest];
  // A comma that is still in a cell was quoted.
  return soundsLikeTitle(text) || text.includes(",") ? [text] : text.split(NEXT_NAME);
}

function withoutTitles(lines: Found[], hasHeadings: boolean): Line[] {
  const names = lines.filter((line) => !line.leftOut);
  const isMost = (test: (line: Found) => boolean): boolean =>
    names.filter(test).length * 2 > names.length;
  // What stands above the first number is a title, unless a heading has already ended the titles.
  const isNumbered = !hasHeadings && isMost((line) => line.isMarked);
  const start = isNumbered ? lines.findIndex((line) => line.isMarked) : 0;
  // If most lines name a class, each is saying which class a pupil is in.
  const trustsWords = !isMost((line) => soundsLikeTitle(line.name));
  return lines.map(({ isMarked, ...line }, index) => {
    const isWorded = trustsWords && soundsLikeTitle(line.name) && !isNumberedRow([line.source]);
    const isTitle = index < start || (!isMarked && line.source.endsWith(":")) || isWorded;
    if (line.leftOut || !isTitle) return line;
    return { source: line.source, name: withoutContacts(line.source), leftOut: "heading" };
  });
}
