// The flat part of the board: its ground, lines and points, with the trail and arrows on them.

import type { ComponentChildren, VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import {
  distance,
  HEIGHT,
  LINES,
  OUTLINE,
  type Pieces,
  type Place,
  POINTS,
  type Point,
  placeOf,
  SIDES,
  type Side,
  styleAt,
  type View,
  WIDTH,
} from "../../platform/geometry";
import { pieceOf } from "./theme";

export interface Arrow {
  from: Point;
  to: Point;
  /** Drawn as a way that is shut. */
  barred?: boolean;
  /** A mistake is thin and red, and a better move bold and green. With no tone, it is blue. */
  tone?: "mistake" | "better" | undefined;
}

/** An arrow for each step or jump of a move's path. */
export function arrowsAlong(path: readonly Point[], tone?: Arrow["tone"]): Arrow[] {
  return path.slice(1).map((to, index) => ({ from: path[index] as Point, to, tone }));
}

interface DrawingProps {
  view: View;
  bottom: Side;
  trail: readonly Point[];
  taken: readonly Point[];
}

// The board is the same either way up.
const RIM = coordinates(OUTLINE, "soldiers");
const LINES_PATH = LINES.map((ends) => `M${coordinates(ends, "soldiers")}`).join("");
const ALL_POINTS = coordinates(POINTS, "soldiers");

export function Ground({ view, bottom, trail, taken }: DrawingProps): VNode {
  const glow = useId();
  const grid = useMemo(
    () => (
      <g class="drawn">
        <radialGradient id={glow}>
          <stop offset="0.2" stop-color="#ffc83d" stop-opacity="0.75" />
          <stop offset="0.45" stop-color="#ffb020" stop-opacity="0.2" />
          <stop offset="1" stop-color="#ffb020" stop-opacity="0" />
        </radialGradient>
        <path class="lines" d={LINES_PATH} />
        <OnEach coordinates={ALL_POINTS}>
          <circle r="0.52" fill={`url(#${glow})`} />
          <circle class="point" r="0.135" />
        </OnEach>
      </g>
    ),
    [glow],
  );
  return (
    <svg class="layer" viewBox={viewBox(view)} aria-hidden="true">
      <polygon class="rim drawn" points={RIM} />
      <polygon class="ground drawn" points={RIM} />
      {trail.length > 1 && (
        <polyline
          class={taken.length ? "trail hot" : "trail"}
          points={coordinates(trail, bottom)}
        />
      )}
      {grid}
      {taken.map((point) => (
        <path key={point} class="cross" d={cross(coordinates([point], bottom))} />
      ))}
    </svg>
  );
}

/** The piece with corners fills more of its picture than the round one does. */
const SCALES = { soldiers: 0.0078, t3rminators: 0.0074 };

export function StillPieces({ view, pieces }: { view: View; pieces: Pieces }): VNode {
  return (
    <svg class="layer" viewBox={viewBox(view)} aria-hidden="true">
      {SIDES.map((side) => {
        const held = POINTS.filter((point) => pieces[point] === side);
        return (
          <OnEach key={side} coordinates={coordinates(held, "soldiers")}>
            {/* Old browsers round an image's size to whole units before they scale it. */}
            <image
              href={pieceOf(side)}
              x="-50"
              y="-50"
              width="100"
              height="100"
              transform={`scale(${SCALES[side]})`}
            />
          </OnEach>
        );
      })}
    </svg>
  );
}

/** Draws its children at each place. As a marker, they are in the document only once. */
function OnEach(props: { coordinates: string; children: ComponentChildren }): VNode {
  const id = useId();
  return (
    <>
      <marker id={id} markerUnits="userSpaceOnUse" overflow="visible">
        {props.children}
      </marker>
      <polyline points={`0,0 ${props.coordinates} 0,0`} marker-mid={`url(#${id})`} />
    </>
  );
}

/** The ranks stand left of the board, and the files beside their lines in the nearest cells. */
export function Coordinates({ bottom }: { bottom: Side }): VNode {
  const label = (kind: string, text: string, x: number, y: number): VNode => (
    <span key={text} class={`spot coordinate ${kind}`} style={styleAt({ x, y })}>
      {text}
    </span>
  );
  const place = (point: string): Place => placeOf(point as Point, bottom);
  return useMemo(
    () => (
      <div class="layer" aria-hidden="true">
        {[..."123456789"].map((rank) =>
          label("rank", rank, -WIDTH / 2 - 0.11, place(`c${rank}`).y),
        )}
        {[..."abcde"].map((file) => label("file", file, place(`${file}5`).x - 0.15, 1.5))}
      </div>
    ),
    [bottom],
  );
}

interface ArrowsProps {
  view: View;
  bottom: Side;
  arrows: readonly Arrow[];
}

export function Arrows({ view, bottom, arrows }: ArrowsProps): VNode {
  return (
    <svg class="layer arrows" viewBox={viewBox(view)} aria-hidden="true">
      {arrows.map(({ from, to, barred, tone }, index) => {
        const [start, end] = [placeOf(from, bottom), placeOf(to, bottom)];
        const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
        const shape = arrowShape(distance(start, end), passesOver(start, end), barred ?? false);
        return (
          <g
            key={index}
            class={barred ? "barred" : tone}
            transform={`translate(${start.x} ${start.y}) rotate(${degrees})`}
          >
            <path class="arrow-edge" d={shape} />
            <path class="arrow" d={shape} />
          </g>
        );
      })}
    </svg>
  );
}

/** Whether a point lies between two places. */
function passesOver(start: Place, end: Place): boolean {
  const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
  return POINTS.some((point) => distance(placeOf(point, "soldiers"), middle) < 0.25);
}

/** An arrow along the x axis. That of a jump arches, to leave the jumped piece in view. */
function arrowShape(length: number, arched: boolean, barred: boolean): string {
  if (!arched) return `M.42 0H${length - 0.2}m-.2 -.17l.2 .17l-.2 .17`;
  const short = barred ? 0.4 : 0.17;
  const head = barred ? "m.15 -.17l-.3 .34" : "m-.27 -.02l.27 .02l-.04 -.27";
  return `M.3 -.3Q${length / 2} -.9 ${length - short} ${-short}${head}`;
}

function viewBox(view: View): string {
  return [-WIDTH / 2, -HEIGHT[view] / 2, WIDTH, HEIGHT[view]].map(short).join(" ");
}

function coordinates(points: readonly Point[], bottom: Side): string {
  const places = points.map((point) => placeOf(point, bottom));
  return places.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
}

function short(length: number): number {
  return Math.round(1000 * length) / 1000;
}

function cross(centre: string): string {
  return `M${centre}m-.07 -.07l.14 .14m0 -.14l-.14 .14`;
}
