import { expect, test } from "vitest";
import "../../../../tests/load-rules";
import { csvOf, rowsOf } from "./table";

test("a row counts real lessons, the highest level, and the games of both kinds", () => {
  const parts = {
    lessons: { format: 1, done: ["step", "step", "made-up"] },
    puzzles: { format: 1, done: ["made-up"] },
    feats: { format: 1, done: ["zen-fox/win", "zen-chick/win"] },
  };
  const pupil = { score: { wins: 1, draws: 2, losses: 4 }, own_games: 8, progress: parts };
  const [row] = rowsOf({ pupils: [pupil], work: [] });
  expect(row).toMatchObject({ lessons: 1, puzzles: 0, level: "zen-fox", games: 15 });
});

test("the file says that it is UTF-8, and quotes what a name may hold", () => {
  expect(
    csvOf([
      ["মিতা দাস", 3],
      ['Rafi "R", Khan', 0],
    ]),
  ).toBe('\uFEFF"মিতা দাস",3\r\n"Rafi ""R"", Khan",0\r\n');
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "Mita;=1+1", 'a;"=1'])(
  "%j is no formula, whichever separator the spreadsheet expects",
  (name) => {
    for (const cell of csvOf([[name]])
      .slice(1)
      .split(/[,;\t]/)) {
      expect(cell).not.toMatch(/^["\s]*[=+\-@＝]/);
    }
  },
);
