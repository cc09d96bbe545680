// Plays a player's only legal move for them. It is fetched only for those who have asked for that.

import { computed, effect, signal } from "@preact/signals";
import { listenTo } from "../../platform/device/events";
import type { Point } from "../../platform/geometry";
import { inspect, losesByRepetition } from "../../platform/rules/rules";
import { positionAt } from "./frames";
import type { GameView } from "./view";

/** Time to see the opponent's move, after it has landed. */
export const PAUSE_MS = 1000;

/** Nothing if there is a choice of piece, or of way anywhere along a chain. */
function onlyMove(position: string, path: readonly Point[] = []): string | undefined {
  const { next, move } = inspect(position, path);
  if (move) return move;
  return next.length === 1 ? onlyMove(position, [...path, ...next]) : undefined;
}

/** Of several tabs only one has the focus, and a player who has gone away has given it to none. */
function isInFront(): boolean {
  return !document.hidden && document.hasFocus();
}

/** Acts once `fromTurn` moves have been played. Returns the way to stop. */
export function playOnlyMoves(view: GameView, fromTurn: number): () => void {
  const { source, entry } = view;
  const inFront = signal(isInFront());
  /** A move that the server has refused is left to the player, and not sent for ever. */
  const triedAt = signal(-1);

  const due = computed(() => {
    const isHeld = source.paused.value || source.outOfTouch.value || source.resigning.value;
    const isFresh = view.played.value >= fromTurn && view.played.value !== triedAt.value;
    const isInHand = entry.path.value.length > 0;
    if (!view.open.value || !inFront.value || !isFresh || isHeld || isInHand) return undefined;
    const [move, history] = [onlyMove(view.position.value), source.history.value];
    return move && !losesByRepetition(history.moves, move, positionAt(history, 0))
      ? move
      : undefined;
  });

  function look(): void {
    inFront.value = isInFront();
  }
  const stopListening = listenTo(
    [document, "visibilitychange", look],
    [window, "focus", look],
    [window, "blur", look],
  );
  const stopPlaying = effect(() => {
    const move = due.value;
    if (!move) return;
    let wasCovered = false;
    const timer = setInterval(() => {
      // A dialog hides the board, and may be asking the side to move whether it resigns.
      const isCovered = document.querySelector("dialog[open]") !== null;
      if (!isCovered && !wasCovered) {
        triedAt.value = view.played.value;
        source.play(move);
      }
      wasCovered = isCovered;
    }, PAUSE_MS);
    return () => clearInterval(timer);
  });
  return () => {
    stopListening();
    stopPlaying();
  };
}
