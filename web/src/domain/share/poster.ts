// What every shared picture has: the T-3 colours, a board, and the site's name at its foot.

import {
  HEIGHT,
  LINES,
  OUTLINE,
  type Pieces,
  POINTS,
  type Point,
  placeOf,
  SIDES,
  type Side,
  WIDTH,
} from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import alpona from "../../ui/art/alpona.svg";
import emblem from "../../ui/art/emblem.svg";
import { boardPicture, pieceOf } from "../../ui/board/theme";
import { loadArt, Pen, type Spot } from "./pen";

/** Square, since chat apps crop any other shape in their previews. */
export const SIZE = 1080;

/** Around the player's own board, a picture keeps the site's colours. */
export const INK = {
  night: "#0a0e24",
  gold: "#ffc83d",
  white: "#f5f3ff",
  muted: "#aab2dc",
  violet: "#43399a",
  soldiers: "#4fe0c0",
  t3rminators: "#ff7d92",
};

export const FESTIVE = [INK.gold, INK.soldiers, INK.white, INK.t3rminators];

/** The pictures that every poster needs. */
export function posterArt(): string[] {
  return [emblem, ...SIDES.map(pieceOf), boardPicture() ?? emblem];
}

/** The middle and the width of the column beside the board. */
export const COLUMN = { x: 808, width: 470 };
/** The middle of what that column is about. */
export const FOCUS_Y = 345;

export interface Layout {
  /** The middle of the board. */
  x: number;
  y: number;
  /** The gap between two of its files. */
  unit: number;
  bottom: Side;
}

interface Poster {
  pieces: Pieces;
  bottom: Side;
  /** The line under the board. */
  caption: string;
  /** An address that is short enough to be typed. */
  path: string;
  /** The further pictures and text that the caller will draw. */
  art: string[];
  text: string;
}

/** Draws all but the column, and gives the pen for that. */
export async function drawPoster(canvas: HTMLCanvasElement, poster: Poster): Promise<Pen> {
  const text = poster.text + poster.caption + t().site.name;
  const pen = new Pen(canvas, await loadArt([...posterArt(), alpona, ...poster.art], text));
  const layout = { x: 295, y: 452, unit: 100, bottom: poster.bottom };
  pen.glow(COLUMN.x, FOCUS_Y, 950, "#3a3494", INK.night);
  pen.image(alpona, COLUMN.x, FOCUS_Y, 520, { opacity: 0.55 });
  drawGround(pen, layout);
  drawPieces(pen, layout, poster.pieces);
  pen.text(poster.caption, { x: SIZE / 2, y: 920, width: 1000, size: 38, colour: INK.white });
  drawFooter(pen, poster.path);
  return pen;
}

/** A ring of coloured dots around the focus, open at the bottom for a name. */
export function drawSparks(pen: Pen): void {
  for (let spark = -10; spark <= 10; spark++) {
    const angle = spark / 5;
    const [reach, size] = spark % 2 ? [172, 11] : [156, 17];
    const [x, y] = [COLUMN.x + reach * Math.sin(angle), FOCUS_Y - reach * Math.cos(angle)];
    pen.disc(x, y, size, FESTIVE[Math.abs(spark) % FESTIVE.length] as string);
  }
}

export function spotOf({ x, y, unit, bottom }: Layout, point: Point): Spot {
  const place = placeOf(point, bottom);
  return [x + place.x * unit, y + place.y * unit];
}

export function drawGround(pen: Pen, layout: Layout): void {
  const { x, y, unit } = layout;
  const picture = boardPicture();
  if (picture) {
    pen.image(picture, x, y, WIDTH * unit, { height: HEIGHT.whole * unit });
    return;
  }
  const at = (point: Point): Spot => spotOf(layout, point);
  pen.shape(OUTLINE.map(at), 0.95 * unit, "#a3833f");
  pen.shape(OUTLINE.map(at), 0.89 * unit, "#0b1030");
  for (const ends of LINES) pen.line(ends.map(at), 0.028 * unit, INK.white);
  for (const point of POINTS) pen.disc(...at(point), 0.27 * unit, INK.gold);
}

/** A piece's width, in units of the board. */
export const PIECE = 0.76;

export function drawPieces(pen: Pen, layout: Layout, pieces: Pieces): void {
  for (const point of POINTS) {
    const side = pieces[point];
    if (side) pen.image(pieceOf(side), ...spotOf(layout, point), PIECE * layout.unit);
  }
}

/** It takes the same share of a canvas of any size. */
export function drawFooter(pen: Pen, path: string): void {
  const scale = pen.context.canvas.width / SIZE;
  const line = { x: 152, width: 890, colour: INK.night, align: "left" } as const;
  pen.context.save();
  pen.context.scale(scale, scale);
  pen.shape(
    [
      [0, 950],
      [SIZE, 950],
      [SIZE, SIZE],
      [0, SIZE],
    ],
    1,
    INK.gold,
  );
  pen.image(emblem, 85, 1015, 90);
  pen.text(t().site.name, { ...line, y: 1010, size: 48 });
  pen.text(location.host + path, { ...line, y: 1054, size: 34 });
  pen.context.restore();
}

export async function pngOf(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("the picture could not be encoded");
  return new File([blob], `${name}.png`, { type: blob.type });
}
