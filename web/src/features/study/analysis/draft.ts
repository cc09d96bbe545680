// A position being set up, on the board and as text at once.

import { batch, computed, createModel, signal } from "@preact/signals";
import { type Pieces, type Point, SIDES, type Side } from "../../../platform/geometry";
import type { Fault } from "../../../platform/rules/calls";
import { readLine, writePosition } from "../../../platform/rules/records";
import { finalPosition, inspect, START } from "../../../platform/rules/rules";

export type Brush = Side | "remove";

export const Draft = createModel((from: string) => {
  /** The last position that could be read, which is the one on the board. */
  const position = signal(finalPosition(readLine(from)));
  const text = signal(position.value);
  const pieces = computed(() => inspect(position.value).pieces);
  const turn = computed(() => inspect(position.value).turn);
  const fault = signal<Fault | null>(null);
  const brush = signal<Brush>("soldiers");
  const lifted = signal<Point | undefined>(undefined);

  /** A change that no position allows is refused, and says why. */
  function arrange(wanted: Pieces, side: Side = turn.value): void {
    const written = writePosition(wanted, side);
    if (written.position === null) fault.value = written.fault;
    else type(written.position);
  }

  function type(typed: string): void {
    const line = readLine(typed);
    batch(() => {
      text.value = typed;
      fault.value = typed.trim() ? line.fault : { at: 0, code: "position-parts", facts: [] };
      if (!fault.value) position.value = finalPosition(line);
    });
  }

  function tap(point: Point): void {
    const { [point]: there, ...rest } = pieces.value;
    lifted.value = undefined;
    const removes = brush.value === "remove" || brush.value === there;
    arrange(removes ? rest : { ...rest, [point]: brush.value });
  }

  return {
    position,
    text,
    pieces,
    turn,
    fault,
    brush,
    lifted,
    /** The position, unless its text has a fault or a side has no piece. */
    start: computed(() => {
      const line = readLine(text.value);
      const sides = Object.values(pieces.value);
      const whole = text.value.trim() && !line.fault && SIDES.every((one) => sides.includes(one));
      return whole ? line.start : null;
    }),
    type,
    tap,
    lift(point: Point): void {
      lifted.value = pieces.value[point] && point;
    },
    drop(origin: Point, target: Point): void {
      const { [origin]: moved, ...rest } = pieces.value;
      lifted.value = undefined;
      // A slide that stays on its point is a clumsy tap.
      if (origin === target) tap(target);
      else if (moved) arrange({ ...rest, [target]: moved });
    },
    giveTurn: (side: Side): void => arrange(pieces.value, side),
    clear: (): void => arrange({}),
    reset: (): void => type(finalPosition({ start: START, moves: [] })),
  };
});
