// A player in a game: their face with their side's piece on it, or the piece alone.

import type { VNode } from "preact";
import type { Side } from "../board/geometry";
import { type Portrayed, portraitOf } from "./art";
import { Face } from "./Face";
import "./portrait.css";

/** Like a `.token`, it is as large as `--size`. */
export function Portrait({ level, face, side }: Portrayed & { side: Side }): VNode {
  return (
    <span class={`portrait ${side} ${level ? "square" : ""}`}>
      {portraitOf({ level, face }) && <Face level={level} face={face} />}
      <i class={`token ${side}`} />
    </span>
  );
}
