// A mood, drawn over the face of one of Zen's levels.

import type { VNode } from "preact";
import type { Zen } from "../../platform/api/types";
import "./expression.css";

export type Mood = "calm" | "thinking" | "glad" | "wincing" | "amazed" | "worried" | "dizzy";

/** The left eye in each level's picture, and the patch of skin that hides it. */
const EYES: Record<Zen, [x: number, y: number, rx: number, ry: number, skin: string]> = {
  "zen-chick": [37, 49, 5.4, 6, "#ffdd45"],
  "zen-duck": [37, 41, 7.2, 7.2, "#1fae6b"],
  "zen-rabbit": [37.5, 56, 4.8, 5.4, "#fff"],
  "zen-calm": [39.5, 55.5, 8.2, 5, "#ffe9f2"],
  "zen-deer": [38.5, 52.3, 5.6, 6.4, "#fff3de"],
  "zen-otter": [35, 43, 5, 5.6, "#ad7449"],
  "zen-fox": [37, 51, 4.4, 5, "#ff8a2b"],
  "zen-heron": [45, 36, 6.4, 6.4, "#fff"],
  "zen-elephant": [37, 46, 4.4, 4.9, "#b3c1da"],
  "zen-tiger": [37, 46, 5.5, 5.5, "#fff3e2"],
  "zen-master": [40, 61, 7.6, 4.6, "#fff8e6"],
};

const openEye = (size: number, pupil: number, gaze: number): VNode => (
  <>
    <circle r={size} fill="#fff" stroke-width="1.4" />
    <circle cy={gaze} r={pupil} fill="#22151f" stroke="none" />
  </>
);

const star = (x: number, y: number, size: number): VNode => (
  <path
    d="M0-9 2.5-2.5 9 0 2.5 2.5 0 9-2.5 2.5-9 0-2.5-2.5z"
    transform={`translate(${x} ${y}) scale(${size})`}
    fill="#fff3a0"
    stroke="#e88a00"
    stroke-width="1.2"
  />
);

/** A left eye about its own centre, and what floats around the head. */
const DRAWINGS: Record<Exclude<Mood, "calm">, () => [eye: VNode, around: VNode]> = {
  thinking: () => [
    openEye(6, 3.6, -2.4),
    <g key="around" fill="#fff" stroke-width="1.2">
      <circle cx="76" cy="27" r="2.6" />
      <circle cx="82" cy="19" r="3.8" />
      <circle cx="91" cy="9" r="6" />
    </g>,
  ],
  glad: () => [
    <path key="eye" d="M-5.5 2.5Q0-7 5.5 2.5" />,
    <g key="around">
      {star(88, 14, 1.3)}
      {star(11, 24, 0.9)}
    </g>,
  ],
  wincing: () => [
    <path key="eye" d="M-4.5-4.5 4 0-4.5 4.5" />,
    <path key="around" d="m76 17 2-11m5 17 9-8m-5 16 10-1" stroke="#ffe14d" stroke-width="4" />,
  ],
  amazed: () => [
    openEye(8.6, 2.6, 0),
    <path
      key="around"
      d="m82 5-2 17m-1 8v.1M94 9l-5 15m-2 8v.1"
      stroke="#ffe14d"
      stroke-width="5.5"
    />,
  ],
  worried: () => [
    <g key="eye">
      {openEye(6, 3.6, 1)}
      <path d="M-7-8Q0-8 5-13" stroke-width="2.6" />
    </g>,
    <path
      key="around"
      d="M81 15q9 13 7 19a7.5 7.5 0 0 1-14 0q-2-6 7-19z"
      fill="#8fe0ff"
      stroke="#fff"
      stroke-width="1.8"
    />,
  ],
  dizzy: () => [
    <g key="eye">
      <circle r="7.6" fill="#fff" stroke="none" />
      <path
        d="M0 0a1.7 1.7 0 0 1 3.4 0 3.5 3.5 0 0 1-7 0 5.2 5.2 0 0 1 10.4 0A7 7 0 0 1-7 1"
        stroke-width="1.8"
      />
    </g>,
    <g key="around">
      <ellipse cx="50" cy="13" rx="33" ry="7" stroke="#fff3a0" stroke-width="2" />
      {star(19, 14, 1)}
      {star(56, 20, 1.1)}
      {star(80, 9, 0.8)}
    </g>,
  ],
};

export function Expression({ level, mood }: { level: Zen; mood: Mood }): VNode | null {
  if (mood === "calm") return null;
  const [x, y, rx, ry, skin] = EYES[level];
  const [eye, around] = DRAWINGS[mood]();
  const left = `translate(${x} ${y})`;
  // The heron is seen from the side.
  const places = level === "zen-heron" ? [left] : [left, `matrix(-1 0 0 1 100 0) ${left}`];
  return (
    <svg class="expression" viewBox="0 0 100 100" aria-hidden="true">
      {places.map((place) => (
        <g key={place} transform={place}>
          <ellipse rx={rx} ry={ry} fill={skin} stroke="none" />
          {eye}
        </g>
      ))}
      {around}
    </svg>
  );
}
