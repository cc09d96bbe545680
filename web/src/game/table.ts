// Everything at one game's table: the server's game, what the board shows, and the move in hand.

import { computed, createModel, effect, signal } from "@preact/signals";
import { me } from "../account/session";
import type { Game } from "../api/types";
import { inspect, losesByRepetition } from "../rules/rules";
import { Entry } from "./entry";
import { frameAlong, positionAt } from "./frames";
import { LiveGame } from "./live-game";
import { Playback } from "./playback";
import { seatOf } from "./seat";

export const Table = createModel((first: Game) => {
  const live = new LiveGame(first);
  const playback = new Playback(live.film);
  /** The player's side, or null for someone who only looks on. */
  const seat = computed(() => seatOf(first, me.value?.name));
  const position = computed(() => positionAt(live.film.value, playback.latest.value));
  const myTurn = computed(() => !live.over.value && inspect(position.value).turn === seat.value);

  /** A move that would lose by repetition, held back until the player confirms it. */
  const doubted = signal<string | null>(null);
  const open = computed(
    () => myTurn.value && playback.settled.value && !playback.inPast.value && !doubted.value,
  );

  function play(move: string): void {
    doubted.value = null;
    live.play(move);
    playback.skip();
  }

  const entry = new Entry(
    computed(() => (open.value ? position.value : null)),
    (move) => {
      if (losesByRepetition(live.film.value.moves, move)) doubted.value = move;
      else play(move);
    },
  );

  // A held move belongs to one position of a live game, and is never sent on another.
  effect(() => {
    position.value;
    live.over.value;
    doubted.value = null;
  });

  return {
    live,
    playback,
    entry,
    seat,
    myTurn,
    open,
    doubted,
    /** The game has ended, and its last move has been shown. */
    ended: computed(() => live.over.value && (playback.settled.value || playback.inPast.value)),
    frame: computed(() =>
      entry.inChain.value ? frameAlong(position.value, entry.path.value) : playback.frame.value,
    ),
    shown: computed(() => inspect(positionAt(live.film.value, playback.turn.value))),
    confirm(): void {
      if (doubted.value) play(doubted.value);
    },
    reconsider(): void {
      doubted.value = null;
    },
  };
});

export type Table = InstanceType<typeof Table>;
