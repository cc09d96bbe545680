// A player in a game: their face with their side's piece on it, or the piece alone.

import type { VNode } from "preact";
import type { Side } from "../../platform/geometry";
import { type Portrayed, portraitOf } from "./art";
import { Face } from "./Face";
import "./portrait.css";

/** Like a `.token`, it is as large as `--size`. */
export function Portrait({ computer, level, face, side }: Portrayed & { side: Side }): VNode {
  const player = { computer, level, face };
  return (
    <span class={`portrait ${side} ${computer || level ? "square" : ""}`}>
      {portraitOf(player) && <Face {...player} />}
      <i class={`token ${side}`} />
    </span>
  );
}
