// Draws the picture of a daily puzzle: its question and how it went, and nothing of its answer.

import { shareText } from "virtual:text/share";
import type { Pen, Spot } from "../../domain/share/pen";
import { COLUMN, drawPoster, drawSparks, FOCUS_Y, INK, pngOf } from "../../domain/share/poster";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { finalPosition, inspect } from "../../platform/rules/rules";
import { pieceOf } from "../../ui/board/theme";
import { wordGoal } from "./Goal";
import { dateOf } from "./public/daily";
import { puzzleOn } from "./schedule";

/** `alone` is with no hint and no wrong move. */
export type Went = "alone" | "solved" | "shown" | "open";

export interface DailyResult {
  day: number;
  went: Went;
  streak: number;
}

export async function makePicture(canvas: HTMLCanvasElement, result: DailyResult): Promise<File> {
  const { day, went, streak } = result;
  const puzzle = puzzleOn(day);
  const { pieces, turn } = inspect(finalPosition({ start: puzzle.start, moves: puzzle.prelude }));
  const words = shareText().puzzle;
  const lines = {
    title: t().daily.title,
    date: t().date(dateOf(day)),
    went: went === "open" ? words.dare : words.went[went],
    streak: streak > 0 ? t().daily.streak({ days: streak }) : "",
    dare: went === "open" ? "" : words.dare,
    turn: t().game.toMove[turn],
  };
  const pen = await drawPoster(canvas, {
    pieces,
    bottom: turn,
    caption: `${lines.turn} · ${wordGoal(puzzle)}`,
    path: addresses.puzzle(puzzle.id),
    art: [],
    text: Object.values(lines).join(),
  });

  pen.text(lines.title, { ...COLUMN, y: 105, size: 84, colour: INK.gold });
  pen.text(lines.date, { ...COLUMN, y: 152, size: 34, colour: INK.muted });
  drawMedal(pen, went);
  pen.image(pieceOf(turn), COLUMN.x + 104, FOCUS_Y + 84, 96);
  pen.text(lines.went, { ...COLUMN, y: 570, size: 60, colour: INK.white });
  if (lines.streak) {
    const ends = [-160, 160].map((end): Spot => [COLUMN.x + end, 660]);
    pen.line(ends, 84, INK.gold);
    pen.text(lines.streak, { x: COLUMN.x, y: 675, width: 340, size: 48, colour: INK.night });
  }
  pen.text(lines.dare, { ...COLUMN, y: lines.streak ? 800 : 680, size: 52, colour: INK.soldiers });
  return pngOf(canvas, "sholo-guti-puzzle");
}

/** A tick for a puzzle that was solved, on gold if with no help, and otherwise a question mark. */
function drawMedal(pen: Pen, went: Went): void {
  const isSolved = went === "alone" || went === "solved";
  const colour = went === "alone" ? INK.gold : isSolved ? INK.soldiers : INK.t3rminators;
  const { x } = COLUMN;
  if (isSolved) drawSparks(pen);
  pen.star([x, FOCUS_Y], 250, colour, { rays: 16, waist: 0.86 });
  pen.ring(x, FOCUS_Y, 186, 5, INK.night);
  if (isSolved) {
    const tick: Spot[] = [
      [x - 46, FOCUS_Y + 4],
      [x - 14, FOCUS_Y + 36],
      [x + 48, FOCUS_Y - 34],
    ];
    pen.line(tick, 26, INK.night);
  } else pen.text("?", { ...COLUMN, y: FOCUS_Y + 52, size: 170, colour: INK.night });
}
