// Draws the picture of a win: the last position, the two players, and where to find the game.

import {
  LINES,
  OUTLINE,
  type Pieces,
  POINTS,
  type Point,
  placeOf,
  type Side,
} from "../../../platform/geometry";
import alpona from "../../../ui/art/alpona.svg";
import emblem from "../../../ui/art/emblem.svg";
import { type Portrayed, pictureOf, portraitOf } from "../../../ui/faces/art";
import { Pen } from "./pen";

export interface Pictured extends Portrayed {
  side: Side;
  name: string;
  /** The label that a computer's name must carry. */
  badge: string | undefined;
}

export interface Win {
  headline: string;
  reason: string;
  versus: string;
  winner: Pictured;
  loser: Pictured;
  pieces: Pieces;
  site: string;
  link: string;
  /** The part of the link that is short enough to be typed. */
  printedLink: string;
}

/** Square, since chat apps crop any other shape in their previews. */
export const SIZE = 1080;

/** The middle of the board, and the gap between two of its files. */
const BOARD = { x: 295, y: 452, unit: 100 };
/** The middle and the width of the players' column. */
const COLUMN = { x: 808, width: 470 };
const WINNER_Y = 345;
const FOOTER_TOP = 950;

/** The colours are those of `base.css` and `board.css`. */
const NIGHT = "#0a0e24";
const GOLD = "#ffc83d";
const WHITE = "#f5f3ff";
const MUTED = "#aab2dc";
const SIDE_COLOURS = { soldiers: "#4fe0c0", t3rminators: "#ff7d92" };

export async function drawWin(canvas: HTMLCanvasElement, win: Win): Promise<void> {
  const { winner, loser } = win;
  const players = [winner, loser].flatMap((one) => [pictureOf(one), pictureOf({ side: one.side })]);
  const pen = await Pen.load(canvas, [alpona, emblem, ...players], JSON.stringify(win));

  pen.glow(COLUMN.x, WINNER_Y, 950, "#3a3494", NIGHT);
  pen.image(alpona, COLUMN.x, WINNER_Y, 520, 0.55);
  drawSparks(pen);
  drawBoard(pen, win.pieces, winner.side);
  pen.text(win.headline, { ...COLUMN, y: 128, size: 108, colour: GOLD });
  drawPlayer(pen, winner, WINNER_Y, 260);
  pen.text(win.versus, { ...COLUMN, y: 606, size: 34, colour: MUTED });
  drawPlayer(pen, loser, 702, 132);
  pen.text(win.reason, { x: SIZE / 2, y: 920, width: 1000, size: 34, colour: MUTED });
  drawFooter(pen, win);
}

/** A ring of coloured dots around the winner, open at the bottom for their name. */
function drawSparks(pen: Pen): void {
  const colours = [GOLD, SIDE_COLOURS.soldiers, WHITE, SIDE_COLOURS.t3rminators];
  for (let spark = -10; spark <= 10; spark++) {
    const angle = spark / 5;
    const [reach, size] = spark % 2 ? [172, 11] : [156, 17];
    const [x, y] = [COLUMN.x + reach * Math.sin(angle), WINNER_Y - reach * Math.cos(angle)];
    pen.disc(x, y, size, colours[Math.abs(spark) % colours.length] as string);
  }
}

function drawBoard(pen: Pen, pieces: Pieces, bottom: Side): void {
  const { unit } = BOARD;
  function at(point: Point): [number, number] {
    const { x, y } = placeOf(point, bottom);
    return [BOARD.x + x * unit, BOARD.y + y * unit];
  }
  pen.shape(OUTLINE.map(at), 0.95 * unit, "#a3833f");
  pen.shape(OUTLINE.map(at), 0.89 * unit, "#0b1030");
  for (const ends of LINES) pen.shape(ends.map(at), 0.028 * unit, WHITE);
  for (const point of POINTS) {
    const side = pieces[point];
    if (side) pen.image(pictureOf({ side }), ...at(point), 0.76 * unit);
    else pen.disc(...at(point), 0.27 * unit, GOLD);
  }
}

function drawPlayer(pen: Pen, player: Pictured, y: number, size: number): void {
  const { x } = COLUMN;
  const { side, name, badge } = player;
  pen.image(pictureOf(player), x, y, size);
  if (portraitOf(player)) {
    pen.image(pictureOf({ side }), x + 0.44 * size, y + 0.34 * size, 0.4 * size);
  }
  const letters = 28 + size / 8;
  const baseline = y + size / 2 + letters + 2;
  pen.text(name, { ...COLUMN, y: baseline, size: letters, colour: SIDE_COLOURS[side] });
  if (!badge) return;
  const middle = baseline + 36;
  pen.shape(
    [
      [x - 62, middle],
      [x + 62, middle],
    ],
    40,
    "#43399a",
  );
  pen.text(badge, { x, y: middle + 9, width: 140, size: 28, colour: WHITE });
}

function drawFooter(pen: Pen, { site, printedLink }: Win): void {
  pen.band(FOOTER_TOP, GOLD);
  pen.image(emblem, 85, FOOTER_TOP + 65, 90);
  const line = { x: 152, width: 890, colour: NIGHT, align: "left" } as const;
  pen.text(site, { ...line, y: FOOTER_TOP + 60, size: 48 });
  pen.text(printedLink, { ...line, y: FOOTER_TOP + 104, size: 34 });
}
