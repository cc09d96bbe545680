// A position in ink. A hundred units are the gap between two files.

import type { VNode } from "preact";
import {
  HEIGHT,
  LINES,
  type Place,
  POINTS,
  type Point,
  placeOf,
  pointBetween,
  type View,
  WIDTH,
} from "../../platform/geometry";
import { inspect } from "../../platform/rules/rules";
import type { Arrow } from "../../ui/board/Drawing";
import { Piece } from "./Piece";

/** On paper the Soldiers are always at the foot. */
export function inkPlace(point: Point): Place {
  const { x, y } = placeOf(point, "soldiers");
  return { x: Math.round(100 * x), y: Math.round(100 * y) };
}

export const pairOf = (point: Point): string => `${inkPlace(point).x} ${inkPlace(point).y}`;

export const INK_LINES = LINES.map((ends) => `M${ends.map(pairOf).join(" ")}`).join("");

interface DiagramProps {
  position: string;
  view?: View;
  /** Whether every point shows its name. */
  named?: boolean;
  arrows?: readonly Arrow[];
}

export function Diagram({ position, view = "whole", named, arrows = [] }: DiagramProps): VNode {
  const { pieces } = inspect(position);
  const [width, height] = [WIDTH, HEIGHT[view]].map((size) => 100 * size - 16) as [number, number];
  return (
    <svg
      class="diagram"
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      <path d={INK_LINES} fill="none" stroke="#666" stroke-width="2.5" />
      {POINTS.map((point) => {
        const side = pieces[point];
        return (
          <g key={point} class={side} transform={`translate(${pairOf(point)})`}>
            {side ? (
              <g transform="scale(.7)">
                <Piece side={side} face={!named} />
              </g>
            ) : (
              <circle r={named ? 19 : 7} fill={named ? "#fff" : "#666"} />
            )}
            {named && <text y={side ? 9 : 7}>{point}</text>}
          </g>
        );
      })}
      {arrows.map((arrow) => (
        <InkArrow key={arrow.from + arrow.to} {...arrow} isJump={isJump(arrow, pieces)} />
      ))}
    </svg>
  );
}

function isJump({ from, to }: Arrow, pieces: Partial<Record<Point, unknown>>): boolean {
  const between = pointBetween(from, to);
  return Boolean(between && between !== from && between !== to && pieces[between]);
}

/** That of a jump arches, to leave the jumped piece in view. */
function InkArrow({ from, to, barred, isJump }: Arrow & { isJump: boolean }): VNode {
  const [start, end] = [inkPlace(from), inkPlace(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const length = Math.hypot(dx, dy);
  const short = barred ? 42 : 13;
  const head = barred ? "m-16-16 32 32m0-32-32 32" : "m-26-3 26 3-3-26";
  const shape = isJump
    ? `M27-27Q${length / 2}-98 ${length - short} ${-short}${head}`
    : `M42 0H${length - 16}m-17-15 17 15-17 15`;
  return (
    <g
      class="ink-arrow"
      transform={`translate(${pairOf(from)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
    >
      <path d={shape} stroke="#fff" stroke-width="17" />
      <path d={shape} stroke="#000" stroke-width="8" />
    </g>
  );
}
