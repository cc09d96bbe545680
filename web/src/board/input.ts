// Turns a finger or a mouse into lifts, drops and taps.

import { type ReadonlySignal, signal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { distance, type Place, type Point, pointNear, type Side, WIDTH } from "./geometry";

/** What the board reports. It decides nothing itself. */
export interface Controls {
  tap(point: Point): void;
  /** A drag has begun. The piece follows the finger only if the point is then marked selected. */
  lift(point: Point): void;
  drop(from: Point, to: Point): void;
  /** A finger has come down. If the answer is true, that was its tap or its lift already. */
  press?(point: Point): boolean;
  /** Escape was pressed. */
  backOut?(): void;
  /** Told to a screen reader with each piece. */
  ways?: ReadonlySignal<Ways>;
}

/** The pieces that may move now, each with the points that it can land on next. */
export interface Ways {
  capture: boolean;
  from: Partial<Record<Point, readonly Point[]>>;
}

export interface Drag {
  from: Point;
  place: Place;
}

interface Press extends Drag {
  pointerId: number;
  dragged: boolean;
  /** It was acted on as it came down. */
  spent: boolean;
}

export interface Input {
  drag: ReadonlySignal<Drag | null>;
  /** For every point's button, which names its point in `data-point`. */
  handlers: PointHandlers;
  /** A key was pressed, so the next click is no echo of a touch. */
  noteKey(): void;
}

interface PointHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onLostPointerCapture(): void;
  onMouseDown(event: MouseEvent): void;
  onClick(event: MouseEvent): void;
}

/** A finger wobbles this far during a tap. */
const WOBBLE = 0.16;
/** A click this soon after a release only echoes it. */
const ECHO_MS = 700;

export function useInput(controls: Controls | undefined, bottom: Side): Input {
  const latest = useRef({ controls, bottom });
  latest.current = { controls, bottom };
  return useMemo(() => createInput(latest), []);
}

function createInput(board: { current: { controls: Controls | undefined; bottom: Side } }): Input {
  const drag = signal<Drag | null>(null);
  let press: Press | null = null;
  let releasedAt = -Infinity;

  function letGo(): void {
    press = null;
    drag.value = null;
  }

  const handlers: PointHandlers = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const { pointerId } = event;
      const [from, place] = [pointOfEvent(event), placeOfEvent(event)];
      (event.currentTarget as Element).setPointerCapture(pointerId);
      const spent = board.current.controls?.press?.(from) ?? false;
      press = { from, place, pointerId, spent, dragged: false };
    },
    onPointerMove(event) {
      if (press?.pointerId !== event.pointerId) return;
      const place = placeOfEvent(event);
      if (!press.dragged) {
        if (distance(place, press.place) < WOBBLE) return;
        press.dragged = true;
        if (!press.spent) board.current.controls?.lift(press.from);
      }
      drag.value = { from: press.from, place };
    },
    onPointerUp(event) {
      if (press?.pointerId !== event.pointerId) return;
      const { controls, bottom } = board.current;
      const to = press.dragged && pointNear(placeOfEvent(event), bottom);
      releasedAt = event.timeStamp;
      if (to) controls?.drop(press.from, to);
      else if (!press.dragged && !press.spent) controls?.tap(press.from);
      letGo();
    },
    // This follows a cancelled touch too.
    onLostPointerCapture: letGo,
    // A pointer leaves the focus off the board, so that the arrow keys still step through the moves.
    onMouseDown(event) {
      event.preventDefault();
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused !== event.currentTarget) focused.blur();
    },
    // Keyboards and screen readers click. Some of the latter pass for a mouse, and some do not.
    onClick(event) {
      if (event.timeStamp - releasedAt > ECHO_MS) board.current.controls?.tap(pointOfEvent(event));
      releasedAt = -Infinity;
    },
  };

  return { drag, handlers, noteKey: () => (releasedAt = -Infinity) };
}

function pointOfEvent(event: Event): Point {
  return (event.currentTarget as HTMLElement).dataset.point as Point;
}

function placeOfEvent(event: PointerEvent): Place {
  const board = (event.currentTarget as Element).closest(".board") as Element;
  const { left, top, width, height } = board.getBoundingClientRect();
  const unit = width / WIDTH;
  return {
    x: (event.clientX - left - width / 2) / unit,
    y: (event.clientY - top - height / 2) / unit,
  };
}
