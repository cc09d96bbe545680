// Where the board's points and lines are drawn. One unit is the gap between two files.

export type Side = "soldiers" | "t3rminators";
export type Point = `${"a" | "b" | "c" | "d" | "e"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;
export type Pieces = Readonly<Partial<Record<Point, Side>>>;

/** A place in the drawing, measured from its centre, with y growing downwards. */
export interface Place {
  x: number;
  y: number;
}

/** The whole board, or only the square between the triangles. */
export type View = "whole" | "square";

/**
 * Each triangle is shrunk towards its apex, which leaves a phone more room for the pieces.
 * Shrinking both ways alike keeps its sides in line with the square's diagonals.
 */
const TRIANGLE_SCALE = 0.78;
const MARGIN = 0.46;

/** `board.css` has these too, since the page's policy allows no inline style in its HTML. */
export const WIDTH = 4 + 2 * MARGIN;
export const HEIGHT: Record<View, number> = { whole: WIDTH + 4 * TRIANGLE_SCALE, square: WIDTH };

const FILES_BY_RANK = ["ace", "bcd", "abcde", "abcde", "abcde", "abcde", "abcde", "bcd", "ace"];

export const SIDES: readonly Side[] = ["soldiers", "t3rminators"];

export const POINTS: readonly Point[] = FILES_BY_RANK.flatMap((files, rank) =>
  [...files].map((file) => `${file}${rank + 1}` as Point),
);

/** Each line by its two ends. */
export const LINES: readonly Point[][] = [
  "a1-e1 b2-d2 a3-e3 a4-e4 a5-e5 a6-e6 a7-e7 b8-d8 a9-e9",
  "a3-a7 b3-b7 c1-c9 d3-d7 e3-e7",
  "a3-e7 e3-a7 a1-e5 e1-a5 a9-e5 e9-a5",
].flatMap((lines) => lines.split(" ").map((ends) => ends.split("-") as Point[]));

export const OUTLINE = "a1 e1 c3 e3 e7 c7 e9 a9 c7 a7 a3 c3".split(" ") as readonly Point[];

/** Where a point is drawn when `bottom` is the side nearest the player. */
export function placeOf(point: Point, bottom: Side): Place {
  const file = "abcde".indexOf(point.charAt(0)) - 2;
  const rank = Number(point.charAt(1)) - 5;
  const intoTriangle = Math.abs(rank) - 2;
  const x = intoTriangle > 0 ? file * TRIANGLE_SCALE : file;
  const y = intoTriangle > 0 ? Math.sign(rank) * (2 + intoTriangle * TRIANGLE_SCALE) : rank;
  return bottom === "soldiers" ? { x, y: -y } : { x: -x, y };
}

/** The inline style that puts a `.spot`, which is `size` units wide, on a place. */
export function styleAt({ x, y }: Place, size = 1): string {
  return `transform:translate(${(100 * x) / size - 50}%,${(100 * y) / size - 50}%)`;
}

export function distance(a: Place, b: Place): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The point that a finger at `place` means, if one is near enough. */
export function pointNear(place: Place, bottom: Side): Point | undefined {
  const away = (point: Point): number => distance(place, placeOf(point, bottom));
  return POINTS.filter((point) => away(point) < 0.6).sort((a, b) => away(a) - away(b))[0];
}

/** The point that a jump from one to the other passes over. */
export function pointBetween(one: Point, other: Point): Point | undefined {
  const [a, b] = [placeOf(one, "soldiers"), placeOf(other, "soldiers")];
  return pointNear({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, "soldiers");
}

export function countOf(pieces: Pieces, side: Side): number {
  return Object.values(pieces).filter((piece) => piece === side).length;
}

/** Whether every piece of one side has been taken. */
export function isSwept(pieces: Pieces): boolean {
  return SIDES.some((side) => countOf(pieces, side) === 0);
}
