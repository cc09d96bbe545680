// What a game sounds like.

import { effect } from "@preact/signals";
import { playMove, playSound } from "../../platform/device/sounds";
import { isSwept } from "../../platform/geometry";
import { onHurry } from "./clock";
import { verdictFor } from "./seat";
import type { GameView } from "./view";

/** Plays a game's sounds until the returned function is called. */
export function soundGame({ frame, entry, source, ended }: GameView): () => void {
  let before = frame.peek().pieces;
  let endHeard = ended.peek();

  const effects = [
    effect(() => {
      const { pieces, taken } = frame.value;
      const fewer = Object.keys(pieces).length < Object.keys(before).length;
      if (JSON.stringify(pieces) !== JSON.stringify(before)) playMove(fewer ? taken.length : 0);
      if (fewer && isSwept(pieces)) playSound("last");
      before = pieces;
    }),
    effect(() => {
      if (entry.nudges.value > 0) playSound("refused");
    }),
    effect(() => {
      const { outcome, seats } = source;
      endHeard &&= outcome.value !== null;
      if (endHeard || !ended.value || !outcome.value) return;
      endHeard = true;
      // Where two share the screen, the winner's tune is played.
      const side = seats.value.find((seat) => seat === outcome.value?.winner) ?? seats.value[0];
      if (side) playSound(verdictFor(side, outcome.value));
    }),
    effect(() => onHurry(source.reading.value, source.seats.value, () => playSound("hurry"))),
  ];
  return () => {
    for (const stop of effects) stop();
  };
}
