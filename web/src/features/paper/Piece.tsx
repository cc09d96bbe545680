// The pieces in black and white. As on the screen, a Soldier is round and a T3rminator has corners.

import type { VNode } from "preact";
import type { Side } from "../../platform/geometry";

export const HEXAGON = "M-25-43h50L50 0 25 43h-50L-50 0z";

interface PieceProps {
  side: Side;
  /** A small piece is plain. */
  face?: boolean | undefined;
}

/** It is 100 wide, around the origin. */
export function Piece({ side, face }: PieceProps): VNode {
  return side === "soldiers" ? (
    <>
      <circle r="45" fill="#fff" stroke="#000" stroke-width={face ? 4 : 7} />
      {face && <Soldier />}
    </>
  ) : (
    <>
      <path d={HEXAGON} />
      {face && <Robot />}
    </>
  );
}

export function Token(props: PieceProps): VNode {
  return (
    <svg class="ink-token" viewBox="-50 -50 100 100" aria-hidden="true">
      <Piece {...props} />
    </svg>
  );
}

function Soldier(): VNode {
  return (
    <>
      <g fill="#fff" stroke="#000" stroke-width="2.6" stroke-linejoin="round">
        <path d="M-22 0l-5 26q7 4 15 3h24q8 1 15-3L22 0M-24 11h48m-50 8h52" />
        <path d="M-17 0v15q0 16 17 19 17-3 17-19V0" />
        <path d="M0-30c3 9 23 8 23 27h-46c0-19 20-18 23-27z" />
        <rect x="-26" y="-4" width="52" height="7" rx="3.5" />
      </g>
      <path d="M-1-27q-2-12 9-12 7 0 10 7-11-4-14 7zM0-13l4 6-2 5v14l-2 3-2-3V-2l-2-5z" />
      <circle cx="-8.5" cy="10.5" r="2.6" />
      <circle cx="8.5" cy="10.5" r="2.6" />
      <path d="M0 19q-3-3-7 0t-7-2q0 8 7 7 4 0 7-2 3 2 7 2 7 1 7-7-3 5-7 2t-7 0z" />
    </>
  );
}

function Robot(): VNode {
  return (
    <>
      <path
        d="M-17-18h34l8 8v25L13 32h-26l-12-17v-25zM-25-3h-7v12h7m50-12h7v12h-7M-12-18l-4-11M0-18v-13m12 13 4-11M-8 18v7m8-7v7m8-7v7"
        fill="none"
        stroke="#fff"
        stroke-width="3.2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      <g fill="#fff">
        <path d="M-18-6l14 5v8h-11l-3-3zm36 0L4-1v8h11l3-3z" />
        <circle cx="-16" cy="-30" r="3.5" />
        <circle cy="-33" r="3.5" />
        <circle cx="16" cy="-30" r="3.5" />
      </g>
    </>
  );
}
