// The arrows and circles that people draw, and the right button of a mouse, which draws them.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  distance,
  HEIGHT,
  type Point,
  placeOf,
  pointNear,
  type Side,
  WIDTH,
} from "../../../platform/geometry";
import type { Colour, Pen } from "./pen";

interface ShapesProps {
  shapes: readonly string[];
  bottom: Side;
  pen: Pen;
}

/** It goes inside a `Board`. */
export function Shapes({ shapes, bottom, pen }: ShapesProps): VNode {
  const layer = useRef<SVGSVGElement>(null);
  const [dragged, setDragged] = useState("");
  useEffect(
    () => drawOnRightDrag(layer.current?.parentElement as HTMLElement, bottom, pen, setDragged),
    [bottom, pen],
  );
  const unfinished = dragged || (pen.from.value ? pen.colour.value + pen.from.value : "");
  return (
    <>
      <svg
        ref={layer}
        class="layer drawn-shapes"
        viewBox={`${-WIDTH / 2} ${-HEIGHT.whole / 2} ${WIDTH} ${HEIGHT.whole}`}
        aria-hidden="true"
      >
        {[...new Set(shapes)].map((shape) => (
          <Shape key={shape} shape={shape} bottom={bottom} />
        ))}
        {unfinished && <Shape shape={unfinished} bottom={bottom} isUnfinished />}
      </svg>
      <p class="unseen" aria-live="polite">
        {shapes.map(wordShape).join(" ")}
      </p>
    </>
  );
}

function pointsOf(shape: string): [Point, Point] {
  return [shape.slice(1, 3) as Point, shape.slice(-2) as Point];
}

function wordShape(shape: string): string {
  const [from, to] = pointsOf(shape);
  const words = studyText().pen;
  const colour = words.colours[shape[0] as Colour];
  return from === to ? words.circle({ colour, point: from }) : words.arrow({ colour, from, to });
}

function Shape(props: { shape: string; bottom: Side; isUnfinished?: boolean }): VNode {
  const [from, to] = pointsOf(props.shape);
  const [start, end] = [placeOf(from, props.bottom), placeOf(to, props.bottom)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const outline =
    from === to
      ? "M.42 0A.42 .42 0 0 0 -.42 0A.42 .42 0 0 0 .42 0"
      : `M.2 0H${distance(start, end) - 0.12}m-.24 -.2l.24 .2l-.24 .2`;
  return (
    <g
      class={props.isUnfinished ? "in-hand" : undefined}
      data-ink={props.shape[0]}
      transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
    >
      <path d={outline} />
      <path d={outline} />
    </g>
  );
}

/** The keys that are held choose the colour, as they do on Lichess. */
function colourOf({ shiftKey, ctrlKey, altKey, metaKey }: PointerEvent, usual: Colour): Colour {
  if (shiftKey || ctrlKey) return altKey || metaKey ? "Y" : "R";
  return altKey || metaKey ? "B" : usual;
}

function drawOnRightDrag(
  board: HTMLElement,
  bottom: Side,
  pen: Pen,
  preview: (shape: string) => void,
): () => void {
  let drag: { from: Point; colour: Colour } | undefined;

  function follow(event: PointerEvent): void {
    const begins = event.type === "pointerdown" && event.button === 2;
    if (!drag && !begins) return;
    const { left, top, width, height } = board.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    const over = pointNear({ x: (x * WIDTH) / width, y: (y * WIDTH) / width }, bottom);
    if (begins && over) {
      drag = { from: over, colour: colourOf(event, pen.colour.value) };
      board.setPointerCapture(event.pointerId);
    } else if (event.type !== "pointermove") {
      if (drag && over && event.type === "pointerup") pen.draw(drag.from, over, drag.colour);
      drag = undefined;
    }
    preview(drag && over ? drag.colour + drag.from + over : "");
  }

  const refuseMenu = (event: Event): void => event.preventDefault();
  const types = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;
  for (const type of types) board.addEventListener(type, follow);
  board.addEventListener("contextmenu", refuseMenu);
  return () => {
    for (const type of types) board.removeEventListener(type, follow);
    board.removeEventListener("contextmenu", refuseMenu);
  };
}
