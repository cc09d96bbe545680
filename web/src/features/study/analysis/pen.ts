// Draws arrows and circles by touch and by keyboard. While it is in hand, it is the board's controls.

import { createModel, effect, signal } from "@preact/signals";
import type { Point } from "../../../platform/geometry";
import type { Explorer } from "./explorer";
import { withShape } from "./tree";

export const COLOURS = ["G", "R", "B", "Y"] as const;

export type Colour = (typeof COLOURS)[number];

export const Pen = createModel((explorer: Explorer) => {
  const inHand = signal(false);
  const colour = signal<Colour>("G");
  /** The point that was touched first. */
  const from = signal<Point | undefined>(undefined);

  function draw(start: Point, end: Point, ink: Colour = colour.value): void {
    from.value = undefined;
    const shape = ink + start + (end === start ? "" : end);
    explorer.annotate({ shapes: withShape(explorer.branch.value.shapes, shape) });
  }

  function tap(point: Point): void {
    if (from.value) draw(from.value, point);
    else from.value = point;
  }

  effect(() => {
    [explorer.path.value, inHand.value];
    from.value = undefined;
  });

  return {
    inHand,
    colour,
    from,
    draw,
    tap,
    lift(): void {},
    // A slide that stays on its point is a clumsy tap.
    drop: (start: Point, end: Point): void => (start === end ? tap(end) : draw(start, end)),
    backOut(): void {
      if (from.value) from.value = undefined;
      else inHand.value = false;
    },
    toggle(): void {
      explorer.entry.backOut();
      inHand.value = !inHand.value;
    },
  };
});

export type Pen = InstanceType<typeof Pen>;
