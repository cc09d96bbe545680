// Turns a finger or a mouse into lifts, drops and taps.

import type { ReadonlySignal } from "@preact/signals";
import { distance, type Place, type Point, pointNear, WIDTH } from "../../platform/geometry";
import type { Ways } from "./scene";
import type { Stage } from "./stage";

/** What the board reports. It decides nothing itself. */
export interface Controls {
  tap(point: Point): void;
  /** A drag has begun. The piece follows the finger only if the point is then marked selected. */
  lift(point: Point): void;
  /** `passed` are the points that the finger went over on its way, in order. */
  drop(from: Point, to: Point, passed: readonly Point[]): void;
  /** A finger has come down. If the answer is true, that was its tap or its lift already. */
  press?(point: Point): boolean;
  /** Escape was pressed. */
  backOut?(): void;
  /** Told to a screen reader with each piece. With them, a touch is drawn before it is reported. */
  ways?: ReadonlySignal<Ways>;
}

interface Press {
  from: Point;
  down: PointerEvent;
  passed: Point[];
  dragged: boolean;
  /** It was acted on as it came down. */
  spent: boolean;
}

export interface Input {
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
  onMouseDown(event: Event): void;
  onTouchStart(event: Event): void;
  onClick(event: MouseEvent): void;
}

/** A finger wobbles this far during a tap. */
const WOBBLE = 0.16;
/** A click this soon after a release only echoes it. */
const ECHO_MS = 700;

export function createInput(stage: Stage): Input {
  let press: Press | null = null;
  let releasedAt = -Infinity;

  function letGo(): void {
    press = null;
    stage.showDrag(null);
  }

  const handlers: PointHandlers = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      const from = pointOfEvent(event);
      // A finger is captured already.
      if (event.pointerType !== "touch") {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
      }
      const spent = stage.showTouch(from) || (stage.reportTo()?.press?.(from) ?? false);
      press = { from, down: event, passed: [], spent, dragged: false };
    },
    onPointerMove(event) {
      if (press?.down.pointerId !== event.pointerId) return;
      const box = boxOfBoard(event);
      const place = placeIn(box, event);
      if (!press.dragged) {
        if (distance(place, placeIn(box, press.down)) < WOBBLE) return;
        press.dragged = true;
        if (!press.spent) stage.reportTo()?.lift(press.from);
      }
      const over = pointNear(place, stage.scene.bottom);
      if (over && over !== (press.passed.at(-1) ?? press.from)) press.passed.push(over);
      stage.showDrag({ from: press.from, place });
    },
    onPointerUp(event) {
      if (press?.down.pointerId !== event.pointerId) return;
      const to = press.dragged && pointNear(placeIn(boxOfBoard(event), event), stage.scene.bottom);
      releasedAt = event.timeStamp;
      if (to) stage.reportTo()?.drop(press.from, to, press.passed);
      else if (!press.dragged && !press.spent) stage.reportTo()?.tap(press.from);
      letGo();
    },
    // This follows a cancelled touch too.
    onLostPointerCapture: letGo,
    onMouseDown: keepFocusOff,
    // This also spares the mouse events and the click that would imitate the touch.
    onTouchStart: keepFocusOff,
    // Keyboards and screen readers click. Some of the latter pass for a mouse, and some do not.
    onClick(event) {
      if (event.timeStamp - releasedAt > ECHO_MS) stage.reportTo()?.tap(pointOfEvent(event));
      releasedAt = -Infinity;
    },
  };

  return { handlers, noteKey: () => (releasedAt = -Infinity) };
}

/** Leaves the focus off the board, so that the arrow keys still step through the moves. */
function keepFocusOff(event: Event): void {
  if (event.cancelable) event.preventDefault();
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused !== event.currentTarget) focused.blur();
}

function pointOfEvent(event: Event): Point {
  return (event.currentTarget as HTMLElement).dataset.point as Point;
}

function boxOfBoard(event: Event): DOMRect {
  return ((event.currentTarget as Element).closest(".board") as Element).getBoundingClientRect();
}

function placeIn({ left, top, width, height }: DOMRect, event: PointerEvent): Place {
  const unit = width / WIDTH;
  return {
    x: (event.clientX - left - width / 2) / unit,
    y: (event.clientY - top - height / 2) / unit,
  };
}
