// The analysis board's state: the line on the board, those tried before, and the engine's view.

import { batch, computed, createModel, signal } from "@preact/signals";
import { Entry } from "../../../domain/game/entry";
import { frameAlong, positionAt } from "../../../domain/game/frames";
import { Playback } from "../../../domain/game/playback";
import { analyse } from "../../../platform/engine/analyse";
import { EngineJob } from "../../../platform/engine/job";
import type { Analysis } from "../../../platform/rules/calls";
import { replay } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";
import type { Studied } from "../public/studied";

type Moves = readonly string[];

function beginsWith(line: Moves, opening: Moves): boolean {
  return opening.every((move, index) => line[index] === move);
}

export const Explorer = createModel((given: Studied, firstTurn: number) => {
  const { start, players } = given;
  const moves = signal(given.moves);
  /** The lines that were left for another, latest first. */
  const tried = signal<readonly Moves[]>([]);
  const history = computed(() => ({ moves: moves.value, ...replay(moves.value, start) }));
  const playback = new Playback(history);
  playback.show(firstTurn);
  playback.skip();

  const shown = computed(() => ({ start, moves: moves.value.slice(0, playback.turn.value) }));
  const position = computed(() => positionAt(history.value, playback.turn.value));
  const outcome = computed(() => (playback.inPast.value ? null : history.value.outcome));

  /** Plays `move` after so many turns. A line that was tried from there comes back whole. */
  function play(move: string, turn: number = playback.turn.value): void {
    const opening = [...moves.value.slice(0, turn), move];
    const lines = [moves.value, ...tried.value];
    const line = lines.find((one) => beginsWith(one, opening)) ?? opening;
    batch(() => {
      tried.value = lines.filter((one) => !beginsWith(line, one));
      moves.value = line;
      playback.show(opening.length);
    });
  }

  const entry = new Entry(
    computed(() => (playback.settled.value && !outcome.value ? position.value : null)),
    (move) => {
      play(move);
      playback.skip();
    },
  );

  const analysis = signal<Analysis | null>(null);
  const job = new EngineJob((stop) => {
    analysis.value = null;
    if (!engineAllowed.value || outcome.value) return undefined;
    return analyse(shown.value, (found) => (analysis.value = found), stop);
  });

  return {
    /** The line on the board. It has the given game's result for as long as it is that game. */
    game: computed((): Studied => {
      const same =
        moves.value.length === given.moves.length && beginsWith(moves.value, given.moves);
      return { start, moves: moves.value, players, result: same ? given.result : null };
    }),
    history,
    playback,
    /** The game up to the position on the board. */
    shown,
    position,
    outcome,
    entry,
    analysis,
    job,
    frame: computed(() =>
      entry.inChain.value ? frameAlong(position.value, entry.path.value) : playback.frame.value,
    ),
    /** For each turn, the other moves that were tried in its place. */
    others: computed(() => {
      const others = new Map<number, Set<string>>();
      for (const line of tried.value) {
        const turn = line.findIndex((move, index) => move !== moves.value[index]);
        others.set(turn, (others.get(turn) ?? new Set<string>()).add(line[turn] as string));
      }
      return others;
    }),
    play,
  };
});

export type Explorer = InstanceType<typeof Explorer>;
