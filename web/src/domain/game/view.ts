// What one game's screen shows: the game itself, the moment on the board, and the move in hand.

import { computed, createModel, effect, signal } from "@preact/signals";
import { countOf, type Side } from "../../platform/geometry";
import { path } from "../../platform/navigation/router";
import { inspect, losesByRepetition, opponentOf } from "../../platform/rules/rules";
import { recallForTab, rememberForTab } from "../../platform/storage/storage";
import { type Line, withLine } from "../../ui/widgets/Log";
import { Entry } from "./entry";
import { positionAt } from "./frames";
import { Playback } from "./playback";
import type { Source } from "./source";

export const GameView = createModel((source: Source) => {
  const { history, seats } = source;
  const playback = new Playback(history);
  const over = computed(() => source.outcome.value !== null);
  /** The player's side. Null for someone who looks on, and for two who share the screen. */
  const seat = computed(() => (seats.value.length === 1 ? (seats.value[0] ?? null) : null));
  const position = computed(() => positionAt(history.value, playback.latest.value));
  const turn = computed(() => inspect(position.value).turn);
  const myTurn = computed(() => !over.value && seats.value.includes(turn.value));
  const flipped = signal(recallForTab("flipped") === path.peek());
  const resultWanted = signal(!over.value);
  const spoken = signal<readonly Line[]>([]);

  /** A move that would lose by repetition, held back until the player confirms it. */
  const losingMove = signal<string | null>(null);
  const open = computed(
    () => myTurn.value && playback.settled.value && !playback.inPast.value && !losingMove.value,
  );

  function play(move: string): void {
    losingMove.value = null;
    source.play(move);
    playback.skip();
  }

  const entry = new Entry(
    computed(() => (open.value ? position.value : null)),
    (move) => {
      const start = positionAt(history.value, 0);
      if (losesByRepetition(history.value.moves, move, start)) losingMove.value = move;
      else play(move);
    },
  );

  // A held move belongs to one position of a live game, and is never sent on another.
  effect(() => {
    position.value;
    over.value;
    losingMove.value = null;
  });

  /** The game has ended, and its last move has been shown. */
  const ended = computed(() => over.value && (playback.settled.value || playback.inPast.value));

  const frame = computed(() => entry.frame.value ?? playback.frame.value);
  const atStart = inspect(positionAt(history.peek(), 0)).pieces;

  return {
    playback,
    entry,
    seat,
    /** The latest position, whichever is shown. */
    position,
    turn,
    myTurn,
    /** How many moves the players have made. */
    played: computed(() => playback.latest.value - source.given.value),
    playing: computed(() => seats.value.length > 0 && !over.value),
    open,
    losingMove,
    over,
    ended,
    spoken,
    source,
    /** Whether the field for typing a move has the focus. */
    typing: signal(false),
    lookingBack: computed(() => over.value && (!resultWanted.value || playback.inPast.value)),
    resultShown: computed(() => resultWanted.value && ended.value && !playback.inPast.value),
    bottom: computed((): Side => {
      const home = seat.value ?? "soldiers";
      return flipped.value ? opponentOf(home) : home;
    }),
    frame,
    /** How many pieces each side has lost by the moment on the board. */
    lost: computed((): Record<Side, number> => {
      const lostBy = (side: Side): number =>
        countOf(atStart, side) - countOf(frame.value.pieces, side);
      return { soldiers: lostBy("soldiers"), t3rminators: lostBy("t3rminators") };
    }),
    shown: computed(() => inspect(positionAt(history.value, playback.turn.value))),
    confirm(): void {
      if (losingMove.value) play(losingMove.value);
    },
    reconsider(): void {
      losingMove.value = null;
    },
    flip(): void {
      flipped.value = !flipped.value;
      rememberForTab("flipped", flipped.value ? path.peek() : null);
    },
    showResult(): void {
      resultWanted.value = true;
      playback.show(Infinity);
    },
    hideResult(): void {
      resultWanted.value = false;
    },
    /** Has a screen reader speak. */
    say(text: string): void {
      spoken.value = withLine(spoken.value, text);
    },
  };
});

export type GameView = InstanceType<typeof GameView>;
