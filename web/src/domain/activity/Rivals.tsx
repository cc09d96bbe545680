// A piece of each side: the sign of a game between people. It ripples while one of them is awaited.

import type { VNode } from "preact";
import "./activity.css";

export function Rivals({ calling = false }: { calling?: boolean }): VNode {
  return (
    <span class={`rivals ${calling ? "calling" : ""}`}>
      <i class="token soldiers" />
      <i class="token t3rminators" />
    </span>
  );
}
