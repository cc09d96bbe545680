// One go at a drill: the player's moves as the Soldiers, and the engine's replies.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { Entry } from "../../domain/game/entry";
import { historyOf, positionAt } from "../../domain/game/frames";
import { Playback } from "../../domain/game/playback";
import { EngineJob } from "../../platform/engine/job";
import { recallForEntry, rememberForEntry } from "../../platform/navigation/history-state";
import { inspect, losesByRepetition, replay } from "../../platform/rules/rules";
import { listOf } from "../../platform/storage/stored";
import { bestMove } from "./best-move";

/** Time to see the player's move land before the reply begins. */
const BEFORE_REPLY_MS = 500;

function movesBeforeReload(start: string): readonly string[] {
  const moves = listOf(recallForEntry("drill")).map(String);
  try {
    return replay(moves, start).outcome ? [] : moves;
  } catch {
    return [];
  }
}

export const DrillGame = createModel((start: string) => {
  const moves = signal(movesBeforeReload(start));
  effect(() => rememberForEntry("drill", moves.value));
  /** The engine's move for the side to move: its reply, or the player's hint. */
  const best = signal<string | null>(null);
  const hintWanted = signal(false);
  /** A move that loses by repetition, until the player confirms it or takes it back. */
  const losingMove = signal<string | null>(null);

  const history = computed(() => historyOf(moves.value, start));
  const playback = new Playback(history);
  const position = computed(() => positionAt(history.value, moves.value.length));
  const outcome = computed(() => replay(moves.value, start).outcome);
  const playersTurn = computed(() => inspect(position.value).turn === "soldiers");
  const open = computed(() => playersTurn.value && playback.settled.value && !outcome.value);

  function play(move: string): void {
    batch(() => {
      best.value = null;
      hintWanted.value = false;
      losingMove.value = null;
      moves.value = [...moves.value, move];
    });
  }

  function playEntered(move: string): void {
    batch(() => {
      play(move);
      playback.skip();
    });
  }

  const entry = new Entry(
    computed(() => (open.value ? position.value : null)),
    (move) => {
      if (losesByRepetition(moves.value, move, start)) losingMove.value = move;
      else playEntered(move);
    },
  );

  // It runs on the player's turn too, so a missing engine is reported before the first move.
  const job = new EngineJob((stop) => {
    if (outcome.value) return undefined;
    return bestMove({ start, moves: moves.value }, stop).then((move) => {
      if (!stop.aborted) best.value = move;
    });
  });

  effect(() => {
    if (playersTurn.value || !best.value) return;
    const timer = setTimeout(play, BEFORE_REPLY_MS, best.value);
    return () => clearTimeout(timer);
  });

  return {
    history,
    position,
    entry,
    open,
    losingMove,
    hintWanted,
    hinted: computed(() => (hintWanted.value ? best.value : null)),
    /** How the game ended, once its last move has been shown. */
    outcome: computed(() => (playback.settled.value ? outcome.value : null)),
    frame: computed(() => entry.frame.value ?? playback.frame.value),
    engineFailed: job.failed,
    retryEngine: job.retry,
    hint(): void {
      if (open.value) hintWanted.value = true;
    },
    confirm(): void {
      if (losingMove.value) playEntered(losingMove.value);
    },
    reconsider(): void {
      losingMove.value = null;
    },
  };
});

export type DrillGame = InstanceType<typeof DrillGame>;
