// Whether each player is connected, steadied so that a brief reconnection does not show.

import { computed, createModel, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Side } from "../../platform/geometry";

const GRACE_MS = 4000;

export const Presence = createModel(() => {
  const reported = signal<Record<Side, boolean> | null>(null);
  const unreported = signal<readonly Side[]>([]);

  /** Null until it is known. */
  function steadied(side: Side): ReadonlySignal<boolean | null> {
    const raw = computed(
      () =>
        reported.value?.[side] ||
        (unreported.value.includes(side) ? undefined : reported.value?.[side]),
    );
    const connected = signal<boolean | null>(null);
    effect(() => {
      if (raw.value !== false) connected.value = raw.value ?? null;
      if (raw.value !== false) return;
      const timer = setTimeout(() => (connected.value = false), GRACE_MS);
      return () => clearTimeout(timer);
    });
    return connected;
  }

  return {
    soldiers: steadied("soldiers"),
    t3rminators: steadied("t3rminators"),
    /** A player whose network allows no socket is never reported, and is known by their moves. */
    noteMove(side: Side): void {
      if (reported.peek()?.[side] === false) unreported.value = [...unreported.peek(), side];
    },
    /** With null, the socket that tells of this has been lost. */
    hear(news: Record<Side, boolean> | null): void {
      reported.value = news;
      unreported.value = unreported.peek().filter((side) => !news?.[side]);
    },
  };
});
