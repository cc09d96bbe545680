// Follows each piece from one arrangement to the next, so that CSS can slide it there.

import { type Pieces, POINTS, type Point, type Side } from "../../platform/geometry";

export interface Sprite {
  id: number;
  side: Side;
  point: Point;
  /** How it came to be where it is. A `taken` piece is kept for one arrangement, to fade out. */
  motion: "still" | "stepped" | "jumped" | "taken";
}

let lastId = 0;

/** The sprites that show `pieces`, reusing those of `before`, which are returned if they fit. */
export function track(before: readonly Sprite[], pieces: Pieces): readonly Sprite[] {
  const standing = before.filter((sprite) => sprite.motion !== "taken");
  const left = standing.filter((sprite) => pieces[sprite.point] !== sprite.side);
  const stood = new Map(standing.map(({ point, side }) => [point, side]));
  const arrived = POINTS.flatMap((point) => {
    const side = pieces[point];
    return side && side !== stood.get(point) ? [{ point, side }] : [];
  });
  if (left.length === 0 && arrived.length === 0) return before;

  const moved = standing.map((sprite): Sprite => {
    if (!left.includes(sprite)) return { ...sprite, motion: "still" };
    const index = arrived.findIndex(({ side }) => side === sprite.side);
    if (index < 0) return { ...sprite, motion: "taken" };
    const [arrival] = arrived.splice(index, 1);
    return { ...sprite, ...arrival, motion: left.length > 1 ? "jumped" : "stepped" };
  });
  const added = arrived.map((piece): Sprite => ({ ...piece, id: ++lastId, motion: "still" }));
  return [...moved, ...added];
}
