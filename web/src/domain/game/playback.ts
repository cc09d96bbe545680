// Which moment of a game the board shows: the latest, or an earlier one that the player chose.

import { computed, createModel, effect, type ReadonlySignal, signal } from "@preact/signals";
import { type Cursor, frameAt, type History, JUMP_MS, nextCursor } from "./frames";

export const Playback = createModel((history: ReadonlySignal<History>) => {
  const latest = computed(() => history.value.moves.length);
  const chosen = signal<number | null>(null);
  const turn = computed(() => Math.min(chosen.value ?? Infinity, latest.value));
  const cursor = signal<Cursor>({ turn: latest.value, jumps: 0 });
  const settled = computed(() => cursor.value.turn === turn.value && cursor.value.jumps === 0);

  function skip(): void {
    cursor.value = { turn: turn.value, jumps: 0 };
  }

  // A game can lose moves when the server's database fails over, and the chosen one may be gone.
  effect(() => {
    if (latest.value <= (chosen.peek() ?? -1)) chosen.value = null;
  });

  // One move forward is played jump by jump. Any other distance is covered at once.
  effect(() => {
    if (settled.value) return;
    if (cursor.value.turn !== turn.value - 1 || document.hidden) return skip();
    const next = nextCursor(history.value, cursor.value);
    const timer = setTimeout(() => (cursor.value = next), cursor.value.jumps ? JUMP_MS : 0);
    return () => clearTimeout(timer);
  });

  return {
    /** How many moves have been played in the position shown, or about to be. */
    turn,
    latest,
    settled,
    inPast: computed(() => turn.value < latest.value),
    frame: computed(() => frameAt(history.value, cursor.value)),
    skip,
    show(wanted: number): void {
      chosen.value = wanted >= latest.value ? null : Math.max(wanted, 0);
    },
  };
});

export type Playback = InstanceType<typeof Playback>;
