// A game under review: what the engine has found so far, and where the reader is in it.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { historyOf, positionAt } from "../../../domain/game/frames";
import { Playback } from "../../../domain/game/playback";
import { EngineJob } from "../../../platform/engine/job";
import { reviewGame } from "../../../platform/engine/review";
import type { Side } from "../../../platform/geometry";
import type { Reviewed } from "../../../platform/rules/calls";
import { inspect, opponentOf, type Played } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";
import { Demonstration } from "./demonstration";
import { type Findings, keptFindings, keptPlace } from "./kept";

export type Mark = NonNullable<Reviewed["mark"]>;

/** A marked move, and the number of moves before it. */
interface Marked {
  turn: number;
  side: Side;
  mark: Mark;
}

/** The moments are those of `reader`, or else of either side. */
export const Review = createModel((game: Played, reader: Side | null) => {
  const history = historyOf(game.moves, game.start);
  const name = [reader, game.start, ...game.moves].join();
  const [kept, place] = [keptFindings(name), keptPlace(name)];
  const earlier = place.read() ?? { moment: 0, turn: 0 };

  const found = signal<Findings>(
    kept.read() ?? { positions: history.positions.map(() => null), moments: [], seeking: true },
  );
  const findings = computed(() => found.value.positions);
  const done = computed(() => findings.value.every(Boolean));
  const lackedTables = signal(false);

  /** A review that was cut short begins again, and what is known already stands. */
  function add(turn: number, reviewed: Reviewed, more: Partial<Findings> = {}): void {
    const positions = found.value.positions.map(
      (known, at) => known ?? (at === turn ? reviewed : null),
    );
    found.value = { ...found.value, ...more, positions };
  }

  const job = new EngineJob((stop) => {
    if (done.value || !engineAllowed.value) return undefined;
    return reviewGame(
      game,
      reader,
      {
        onBegun(last, hadTables) {
          lackedTables.value = !hadTables;
          add(game.moves.length, last);
        },
        onStep({ turn, reviewed, choices, seeksMoments }) {
          const { positions, moments, seeking } = found.value;
          if (positions[turn]) return;
          const more = seeking && choices ? [...moments, { turn, choices }] : moments;
          add(turn, reviewed, { moments: more, seeking: seeking && seeksMoments });
          // Without its tables, a review is worth making again.
          const worthKeeping = choices || seeking !== seeksMoments || done.value;
          if (worthKeeping && !lackedTables.value) kept.write(found.value);
        },
      },
      stop,
    );
  });

  const playback = new Playback(signal(history));
  playback.show(earlier.turn);
  const moments = computed(() => found.value.moments);
  const seeking = computed(() => found.value.seeking && !done.value);
  const passed = signal(earlier.moment);
  const momentShown = computed(() => {
    const left = (passed.value ?? Infinity) < moments.value.length || seeking.value;
    return left ? passed.value : null;
  });
  effect(() => place.write({ moment: momentShown.value, turn: playback.turn.value }));

  const firstSide = inspect(positionAt(history, 0)).turn;
  const marks = computed(() =>
    findings.value.flatMap((reviewed, turn): Marked[] => {
      const side = turn % 2 ? opponentOf(firstSide) : firstSide;
      return reviewed?.mark ? [{ turn, side, mark: reviewed.mark }] : [];
    }),
  );
  const flaws = computed(() => marks.value.filter(({ mark }) => mark !== "good"));

  /** The summary and a mark on the first move share the starting position. This picks the mark. */
  const firstMoveChosen = signal(false);
  const summaryShown = computed(
    () => playback.turn.value === 0 && !(firstMoveChosen.value && marks.value[0]?.turn === 0),
  );
  effect(() => {
    if (playback.turn.value > 0) firstMoveChosen.value = false;
  });

  const demonstration = new Demonstration();
  effect(() => {
    playback.turn.value;
    summaryShown.value;
    demonstration.stop();
  });

  function show(turn: number): void {
    batch(() => {
      firstMoveChosen.value = turn === 0;
      playback.show(turn);
    });
  }

  return {
    history: computed(() => history),
    playback,
    demonstration,
    job,
    findings,
    marks,
    /** The mistakes and slips. */
    flaws,
    moments,
    /** Whether another moment may yet be found. */
    seeking,
    done,
    percent: computed(() =>
      Math.floor((100 * findings.value.filter(Boolean).length) / findings.value.length),
    ),
    lackedTables,
    /** The index of the moment that is shown or waited for, or null in the full review. */
    momentShown,
    summaryShown,
    /** The mark on the move that was played from the position shown. */
    markShown: computed(() =>
      summaryShown.value ? undefined : marks.value.find(({ turn }) => turn === playback.turn.value),
    ),
    /** Null, or an index past the last moment, leads to the full review. */
    showMoment(index: number | null): void {
      passed.value = index;
    },
    /** Shows what is said of the position after `turn` moves. */
    show,
    showSummary(): void {
      firstMoveChosen.value = false;
      playback.show(0);
    },
    /** Both go round from one end of the game to the other. */
    showNextFlaw(): void {
      const shown = summaryShown.value ? -1 : playback.turn.value;
      const next = flaws.value.find(({ turn }) => turn > shown) ?? flaws.value[0];
      if (next) show(next.turn);
    },
    showPreviousFlaw(): void {
      const before = flaws.value.filter(({ turn }) => turn < playback.turn.value);
      const previous = before.at(-1) ?? flaws.value.at(-1);
      if (previous) show(previous.turn);
    },
  };
});

export type Review = InstanceType<typeof Review>;
