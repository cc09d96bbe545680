// A player in a game: their face with their side's piece on it, or the piece alone.

import type { ComponentChildren, VNode } from "preact";
import type { Side } from "../../platform/geometry";
import { theme } from "../board/theme";
import { type Portrayed, portraitOf } from "./art";
import { Face } from "./Face";
import "./portrait.css";

interface PortraitProps extends Portrayed {
  side: Side;
  /** Goes over the face. */
  children?: ComponentChildren;
}

/** Like a `.token`, it is as large as `--size`. */
export function Portrait({ computer, level, face, side, children }: PortraitProps): VNode {
  const player = { computer, level, face };
  return (
    <span class={`portrait ${side} ${computer || level ? "square" : ""}`}>
      {/* On another board, a side keeps its own face beside its piece. */}
      {(portraitOf(player) || theme.value !== "t3") && <Face {...player} side={side} />}
      {children}
      <i class={`token ${side}`} />
    </span>
  );
}
