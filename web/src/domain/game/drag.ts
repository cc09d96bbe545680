// The jumps that one drag stands for.

import type { Point } from "../../platform/geometry";
import { inspect } from "../../platform/rules/rules";

/**
 * The path after a drag that takes the piece in hand over `passed` and lets it go at `to`.
 * It is the longest that the finger followed, or else the only whole move that ends there.
 */
export function pathDragged(
  position: string,
  inHand: readonly Point[],
  passed: readonly Point[],
  to: Point,
): readonly Point[] | undefined {
  const ending = continuations(position, inHand).filter((path) => path.at(-1) === to);
  const [followed] = ending
    .filter((path) => comeInOrder(path.slice(inHand.length), [...passed, to]))
    .sort((a, b) => b.length - a.length);
  // A piece that is put back where it was lifted has not gone round a ring.
  if (followed || to === inHand.at(-1)) return followed;
  const whole = ending.filter((path) => inspect(position, path).move);
  return whole.length === 1 ? whole[0] : undefined;
}

/** Every legal path, whole or not, that goes on from `path`. */
function continuations(position: string, path: readonly Point[]): Point[][] {
  return inspect(position, path)
    .next.map((point) => [...path, point])
    .flatMap((longer) => [longer, ...continuations(position, longer)]);
}

function comeInOrder(points: readonly Point[], among: readonly Point[]): boolean {
  let found = 0;
  for (const point of among) if (point === points[found]) found++;
  return found === points.length;
}
