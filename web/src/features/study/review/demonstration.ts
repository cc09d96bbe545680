// A line that plays itself on a board, in place of what the board would show.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { historyOf } from "../../../domain/game/frames";
import { Playback } from "../../../domain/game/playback";
import { type Played, START } from "../../../platform/rules/rules";

/** Time to see one move land before the next begins. */
const BETWEEN_MOVES_MS = 750;
/** Time to see what the line led to. */
const AFTER_LINE_MS = 1500;

export const Demonstration = createModel(() => {
  const line = signal<(Played & { stays: boolean }) | null>(null);
  const played = signal(0);
  const history = computed(() =>
    historyOf(line.value?.moves.slice(0, played.value) ?? [], line.value?.start ?? START),
  );
  const playback = new Playback(history);

  function stop(): void {
    line.value = null;
  }

  function begin(shown: Played, from: number, stays: boolean): void {
    batch(() => {
      line.value = { ...shown, stays };
      played.value = from;
      playback.skip();
    });
  }

  effect(() => {
    if (!line.value || !playback.settled.value) return;
    const over = played.value >= line.value.moves.length;
    if (over && line.value.stays) return;
    const timer = over
      ? setTimeout(stop, AFTER_LINE_MS)
      : setTimeout(() => played.value++, BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  });

  return {
    /** Null when nothing is being shown. */
    frame: computed(() => (line.value ? playback.frame.value : null)),
    /** Plays a line, and then gives the board back. */
    play: (shown: Played): void => begin(shown, 0, false),
    /** Plays on from a line's first move, and stays at its end. */
    playOn: (shown: Played): void => begin(shown, 1, true),
    stop,
  };
});
