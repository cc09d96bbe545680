// Draws the picture of a game: the last position, and the two players with any winner on top.

import { shareText } from "virtual:text/share";
import type { Pen, Spot } from "../../../domain/share/pen";
import { COLUMN, drawPoster, drawSparks, FOCUS_Y, INK, pngOf } from "../../../domain/share/poster";
import { opponentOf } from "../../../platform/rules/rules";
import { pieceOf } from "../../../ui/board/theme";
import { pictureOf } from "../../../ui/faces/art";
import type { Pictured, Story } from "./story";

export async function makePicture(canvas: HTMLCanvasElement, story: Story): Promise<File> {
  const { players, winner, bottom } = story;
  const [first, second] = [players[winner ?? bottom], players[opponentOf(winner ?? bottom)]];
  const { versus } = shareText();
  const art = [first, second].map(pictureOf);
  const pen = await drawPoster(canvas, { ...story, art, text: JSON.stringify([story, versus]) });

  pen.text(story.headline, { ...COLUMN, y: 128, size: 108, colour: INK.gold });
  if (winner) drawSparks(pen);
  drawPlayer(pen, first, [COLUMN.x, FOCUS_Y], winner ? 260 : 170);
  pen.text(versus, { ...COLUMN, y: winner ? 622 : 566, size: 34, colour: INK.muted });
  drawPlayer(pen, second, [COLUMN.x, winner ? 710 : 678], winner ? 132 : 170);
  return pngOf(canvas, "sholo-guti");
}

/** A portrait over its name. The letters and the room for them are a poster's, times `scale`. */
export function drawPlayer(
  pen: Pen,
  player: Pictured,
  [x, y]: Spot,
  size: number,
  scale = 1,
): void {
  const { side, name, badge } = player;
  pen.image(pictureOf(player), x, y, size);
  if (pictureOf(player) !== pieceOf(side)) {
    pen.image(pieceOf(side), x + 0.44 * size, y + 0.34 * size, 0.4 * size);
  }
  const letters = 28 * scale + size / 8;
  const baseline = y + size / 2 + letters + 2;
  const width = Math.min(COLUMN.width, 2 * (pen.context.canvas.width - x) - 16);
  pen.text(name, { x, y: baseline, width, size: letters, colour: INK[side] });
  if (!badge) return;
  const middle = baseline + 36 * scale;
  const ends = [-62, 62].map((end): Spot => [x + end * scale, middle]);
  pen.line(ends, 40 * scale, INK.violet);
  const label = { x, y: middle + 9 * scale, width: 140 * scale, size: 28 * scale };
  pen.text(badge, { ...label, colour: INK.white });
}
