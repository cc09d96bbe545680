// A move as its steps or jumps, in the order in which they are made.

import type { Pieces, Point, Side } from "../../platform/geometry";
import { inspect, pathOf } from "../../platform/rules/rules";
import { type Frame, frameAlong } from "./frames";

/** One step or one jump. */
export interface Hop {
  side: Side;
  from: Point;
  to: Point;
  taken: Point | undefined;
  /** The board as it begins. */
  pieces: Pieces;
}

export function hopsOf(position: string, move: string): Hop[] {
  const path = pathOf(move);
  const side = inspect(position).turn;
  const frames = path.map((_, done) => frameAlong(position, path.slice(0, done + 1)));
  return path.slice(1).map((to, done) => {
    const [before, after] = frames.slice(done) as [Frame, Frame];
    const taken = after.taken.find((point) => !before.taken.includes(point));
    return { side, from: path[done] as Point, to, taken, pieces: before.pieces };
  });
}
