// The pieces that one side has lost, in a heap beside the winner's triangle.

import type { VNode } from "preact";
import { type Place, type Point, placeOf, type Side, styleAt } from "../../platform/geometry";
import "./heap.css";

/** The middle of each heap's lowest row. */
const FEET: Record<"far" | "near", Place> = {
  far: { x: -2.1, y: -2.68 },
  near: { x: -2.2, y: 3.08 },
};
const [ACROSS, UP] = [0.16, 0.11];

/** Each piece's column and row. They are in an order in which any number looks like a heap. */
const SLOTS = "0,0 1,0 -1,0 .5,1 -.5,1 2,0 0,2 1.5,1 -2,0 1,2 -1.5,1 -1,2 .5,3 -.5,3 1.5,2 0,4"
  .split(" ")
  .map((slot) => slot.split(",").map(Number) as [number, number]);

interface HeapProps {
  side: Side;
  count: number;
  bottom: Side;
  /** Where the newest piece flies in from, if it has just been taken. */
  from: Point | undefined;
}

/** A child of a `Board`. */
export function Heap({ side, count, bottom, from }: HeapProps): VNode {
  const foot = FEET[side === bottom ? "far" : "near"];
  return (
    <div class="layer heap" aria-hidden="true">
      {SLOTS.slice(0, count).map(([column, row], index) => {
        const place = { x: foot.x + column * ACROSS, y: foot.y - row * UP };
        const start = from && index === count - 1 ? placeOf(from, bottom) : undefined;
        const flight = start && {
          "--x": `${100 * (start.x - place.x)}%`,
          "--y": `${100 * (start.y - place.y)}%`,
        };
        return (
          <div key={index} class="spot" style={styleAt(place)}>
            <i
              class={`token ${side} ${flight ? "flying" : ""}`}
              style={{ "--tilt": `${((index * 67) % 90) - 40}deg`, ...flight }}
            />
          </div>
        );
      })}
    </div>
  );
}
