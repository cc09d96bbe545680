// What a task's board sounds like.

import { effect } from "@preact/signals";
import { playMove, playSound } from "../../platform/device/sounds";
import type { Attempt } from "./attempt";

/** Plays the board's sounds until the returned function is called. */
export function soundBoard({ frame, entry }: Pick<Attempt, "frame" | "entry">): () => void {
  let heard = frame.peek().trail.join();
  return effect(() => {
    const { trail, taken } = frame.value;
    if (entry.nudges.value > 0) playSound("refused");
    else if (trail.join() !== heard) playMove(taken.length);
    heard = trail.join();
  });
}
