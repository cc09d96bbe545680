// What a game sounds like.

import { effect } from "@preact/signals";
import { playSound } from "../device/sounds";
import { timeLeft } from "./clock";
import { verdictFor } from "./seat";
import type { Table } from "./table";

/** With less than this left, a clock warns its player. */
export const HURRY_MS = 20_000;

/** Plays the table's sounds until the returned function is called. */
export function soundTable({ frame, entry, live, ended, seat }: Table): () => void {
  let before = frame.peek().pieces;
  let endHeard = ended.peek();

  const effects = [
    effect(() => {
      const { pieces, taken } = frame.value;
      const fewer = Object.keys(pieces).length < Object.keys(before).length;
      // Each jump of a chain sounds a tone higher than the last.
      if (fewer) playSound("jump", 2 * taken.length);
      else if (JSON.stringify(pieces) !== JSON.stringify(before)) playSound("step");
      before = pieces;
    }),
    effect(() => {
      if (entry.nudges.value > 0) playSound("refused");
    }),
    effect(() => {
      const { outcome } = live.game.value;
      if (endHeard || !ended.value || !outcome || !seat.value) return;
      endHeard = true;
      playSound(verdictFor(seat.value, outcome));
    }),
    effect(() => {
      if (!seat.value) return;
      const { gameMs, moveMs } = timeLeft(live.reading.value, seat.value, performance.now());
      if (moveMs === null) return;
      const timer = setTimeout(playSound, Math.min(gameMs, moveMs) - HURRY_MS, "hurry");
      return () => clearTimeout(timer);
    }),
  ];
  return () => {
    for (const stop of effects) stop();
  };
}
