// Cuts pasted text into rows and cells.

import { dsvFormat } from "d3-dsv";
import { tidy, visible } from "./cell";

export interface Rows {
  /** None is empty. */
  rows: string[][];
  /** What parts the cells of most rows, if anything does. */
  separator: string | undefined;
}

const SEPARATORS = ["\t", "|", ";", ","];
const DATE_OR_TIME = "\\p{Nd}{1,4}[/.:-]\\p{Nd}{1,2}";
const STAMP = `${DATE_OR_TIME}[^\\]\\n]{0,14}? ${DATE_OR_TIME}[^\\]\\n]{0,14}?`;
/** WhatsApp copies `[date, time] Sender: `, and exports `date, time - Sender: `. */
const SENDER = new RegExp(`^(?:\\[${STAMP}\\]|${STAMP} -) [^:\\n]{1,60}: ?`, "gmu");

export function rowsOf(pasted: string): Rows {
  const text = visible(pasted).replace(SENDER, "");
  const lines = withTabs(text.split("\n").filter((line) => line.trim()));
  const countOf = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  const usual = SEPARATORS.find((sign) => countOf(sign) * 2 > lines.length);
  const sign = usual ?? [...SEPARATORS].sort((a, b) => countOf(b) - countOf(a))[0] ?? ",";
  const rows = parse(lines, sign).map((cells) => cells.map(tidy));
  return { rows: rows.filter((cells) => cells.some(Boolean)), separator: usual };
}

/** A table that was copied from a PDF has its columns lined up with spaces. */
function withTabs(lines: string[]): string[] {
  const linedUp = lines.filter((line) => /^[^\t|;,]*$/.test(line) && /\S {3,}\S/.test(line));
  return linedUp.length * 2 > lines.length
    ? lines.map((line) => line.replace(/ {2,}/g, "\t"))
    : lines;
}

/** A stray quote would swallow the lines after it, so quotes count only where they wrap cells. */
function parse(lines: string[], sign: string): string[][] {
  const { parseRows } = dsvFormat(sign);
  const quoted = new RegExp(`(^|[${sign}]) ?("(?:[^"]|""){0,500}") ?(?=$|[${sign}])`, "gm");
  const read = (text: string): string[][] | undefined =>
    new RegExp(`(^|[${sign}])"`, "m").test(text.replace(quoted, "$1"))
      ? undefined
      : parseRows(text.replace(quoted, "$1$2"));
  return read(lines.join("\n")) ?? lines.flatMap((line) => read(line) ?? [line.split(sign)]);
}
