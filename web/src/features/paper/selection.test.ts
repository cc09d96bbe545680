import { expect, test } from "vitest";
import { LEVELS, THEMES } from "../puzzles/public/collection";
import { puzzlesAmong, queryOf, selectionOf, sheetsOf } from "./selection";

const numbers = (query) =>
  sheetsOf(selectionOf(query)).map((sheet) => sheet.map((one) => one.number));

test("every theme at every level gives a sheet, with puzzles of that theme", () => {
  for (const theme of THEMES) {
    for (const level of LEVELS) {
      const selection = selectionOf(`?theme=${theme}&level=${level}`);
      expect(puzzlesAmong(theme, selection.level)).toContain(sheetsOf(selection)[0][0].puzzle);
      expect(selectionOf(queryOf(selection))).toEqual(selection);
    }
  }
});

test("the sheets end with the last puzzle, and repeat none", () => {
  expect(numbers("?level=hard&sheets=4&from=118")).toEqual([
    [118, 119, 120, 121, 122, 123],
    [124, 125],
  ]);
});

test.each(["?from=0", "?from=1.5", "?from=999", "?sheets=1000&theme=x&level=constructor"])(
  "%s gives the first sheet",
  (query) => expect(numbers(query)).toEqual([[1, 2, 3, 4, 5, 6]]),
);
