// Turns a finger or a mouse into lifts, drops and taps.

import { type ReadonlySignal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { distance, type Place, type Point, pointNear, type Side, WIDTH } from "./geometry";

/** What the board reports. It decides nothing itself. */
export interface Controls {
  tap(point: Point): void;
  /** A drag has begun. The piece follows the finger only if the point is then marked selected. */
  lift(point: Point): void;
  drop(from: Point, to: Point): void;
}

export interface Drag {
  from: Point;
  place: Place;
}

interface Press extends Drag {
  pointerId: number;
  dragged: boolean;
}

export interface Input {
  drag: ReadonlySignal<Drag | null>;
  /** The event handlers for one point's button. */
  handlersFor(point: Point): PointHandlers;
}

interface PointHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onLostPointerCapture(): void;
  onClick(event: MouseEvent): void;
}

/** A finger wobbles this far during a tap. */
const WOBBLE = 0.16;

export function useInput(controls: Controls | undefined, bottom: Side): Input {
  const drag = useSignal<Drag | null>(null);
  const press = useRef<Press | null>(null);

  const handlersFor = (point: Point): PointHandlers => ({
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const { pointerId } = event;
      press.current = { from: point, place: placeOfEvent(event), pointerId, dragged: false };
    },
    onPointerMove(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const place = placeOfEvent(event);
      if (!press.current.dragged) {
        if (distance(place, press.current.place) < WOBBLE) return;
        press.current.dragged = true;
        controls?.lift(point);
      }
      drag.value = { from: point, place };
    },
    onPointerUp(event) {
      if (press.current?.pointerId !== event.pointerId) return;
      const to = pointNear(placeOfEvent(event), bottom);
      if (!press.current.dragged) controls?.tap(point);
      else if (to) controls?.drop(point, to);
    },
    // This follows a release and a cancelled touch alike.
    onLostPointerCapture() {
      press.current = null;
      drag.value = null;
    },
    // A click with no pointer behind it comes from a keyboard.
    onClick(event) {
      if (event.detail === 0) controls?.tap(point);
    },
  });

  return { drag, handlersFor };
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
