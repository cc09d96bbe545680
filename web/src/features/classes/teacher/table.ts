// The teacher's table, as rows and as a file for a spreadsheet.

import type { Zen } from "../../../platform/api/types";
import { countSolved } from "../../puzzles/public/counting";
import { achievementsIn, type Headway, headwayOf } from "../achievements";
import type { Class, Pupil } from "../types";

export interface Row {
  pupil: Pupil;
  lessons: number;
  puzzles: number;
  /** The highest that they have beaten. */
  level: Zen | undefined;
  games: number;
  /** In the order of the class's work. */
  work: Headway[];
}

export function rowsOf({ pupils, work }: Pick<Class, "pupils" | "work">): Row[] {
  return pupils.map((pupil) => {
    const has = achievementsIn(pupil.progress);
    const { wins, draws, losses } = pupil.score;
    return {
      pupil,
      lessons: has.lessons.length,
      puzzles: countSolved(has.puzzles),
      level: has.beaten.at(-1),
      games: wins + draws + losses + pupil.own_games,
      work: work.map((one) => headwayOf(one, has)),
    };
  });
}

/** Without it, Excel reads the file in the computer's old encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** What a spreadsheet takes as the start of a formula, in either width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where the list separator is a semicolon, a cell may begin in the middle of a name. */
const SPLIT_FORMULA = /([;\t\r\n]["\s]*)(?=[=+\-@＝＋－＠])/g;

export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string => {
    if (typeof value === "number") return String(value);
    const text = (FORMULA.test(value) ? `'${value}` : value).replace(SPLIT_FORMULA, "$1'");
    return `"${text.replace(/"/g, '""')}"`;
  };
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("");
}
