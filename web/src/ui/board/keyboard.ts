// Moves the keyboard's focus over the points, as they are drawn.

import { POINTS, type Point, type Side } from "../../platform/geometry";

/** The points of each rank from left to right, from the top of the drawing down. */
export function rowsOf(bottom: Side): Point[][] {
  const rows = [..."987654321"].map((rank) => POINTS.filter((point) => point.endsWith(rank)));
  return bottom === "soldiers" ? rows : rows.reverse().map((row) => row.reverse());
}

/** Where a key leads from a point. At an edge that is the point itself, and for other keys none. */
export function pointAfterKey(key: string, from: Point, bottom: Side): Point | undefined {
  const rows = rowsOf(bottom);
  const level = rows.findIndex((row) => row.includes(from));
  const row = rows[level] ?? [];
  switch (key) {
    case "ArrowLeft":
      return row[row.indexOf(from) - 1] ?? from;
    case "ArrowRight":
      return row[row.indexOf(from) + 1] ?? from;
    case "ArrowUp":
      return nearest(rows[level - 1], from);
    case "ArrowDown":
      return nearest(rows[level + 1], from);
    case "Home":
      return row[0];
    case "End":
      return row.at(-1);
    default:
      return undefined;
  }
}

/** Of two that are as near, the outer one wins: a triangle's side leads there. */
function nearest(row: readonly Point[] | undefined, from: Point): Point {
  const file = (point: Point): number => "abcde".indexOf(point.charAt(0)) - 2;
  const away = (point: Point): number => Math.abs(file(point) - file(from));
  const order = (a: Point, b: Point): number =>
    away(a) - away(b) || Math.abs(file(b)) - Math.abs(file(a));
  return [...(row ?? [])].sort(order)[0] ?? from;
}
