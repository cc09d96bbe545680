// A game under review: what the engine has found so far, and which position is shown.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { historyOf, positionAt } from "../../../domain/game/frames";
import { Playback } from "../../../domain/game/playback";
import { EngineJob } from "../../../platform/engine/job";
import { reviewGame } from "../../../platform/engine/review";
import type { Side } from "../../../platform/geometry";
import type { Reviewed } from "../../../platform/rules/calls";
import { inspect, type Played } from "../../../platform/rules/rules";
import { engineAllowed } from "../fair-play";
import { causeOf } from "./cause";

export type Flaw = "mistake" | "slip";

/** A flawed move, and the number of moves before it. */
interface Flawed {
  turn: number;
  side: Side;
  flaw: Flaw;
}

type Findings = readonly (Reviewed | undefined)[];

/** The latest whole review, so that a player who tries a position again comes back to their place. */
let kept: { game: string; findings: Findings; turn: number } | undefined;

export const Review = createModel((game: Played) => {
  const history = historyOf(game.moves, game.start);
  const key = [game.start, ...game.moves].join();
  const earlier = kept?.game === key ? kept : undefined;
  const playback = new Playback(signal(history));
  playback.show(earlier?.turn ?? 0);

  /** For each position. They come from the end backwards. */
  const findings = signal<Findings>(earlier?.findings ?? history.positions.map(() => undefined));
  const done = signal(earlier !== undefined);
  const lackedTables = signal(false);

  const job = new EngineJob((stop) => {
    if (done.value || !engineAllowed.value) return undefined;
    const report = (turn: number, found: Reviewed): void => {
      findings.value = findings.value.map((before, index) => (index === turn ? found : before));
    };
    return reviewGame(game, report, stop).then((hadTables) => {
      lackedTables.value = !hadTables;
      done.value = true;
    });
  });

  effect(() => {
    if (!done.value || lackedTables.value) return;
    kept = { game: key, findings: findings.value, turn: playback.turn.value };
  });

  const flaws = computed(() =>
    findings.value.flatMap((found, turn): Flawed[] => {
      if (!found?.mistake) return [];
      const side = inspect(positionAt(history, turn)).turn;
      return [{ turn, side, flaw: found.mistake === "slip" ? "slip" : "mistake" }];
    }),
  );

  /** The summary and a flaw in the first move share the starting position. This picks the flaw. */
  const firstMoveChosen = signal(false);
  const summaryShown = computed(
    () => playback.turn.value === 0 && !(firstMoveChosen.value && flaws.value[0]?.turn === 0),
  );
  effect(() => {
    if (playback.turn.value > 0) firstMoveChosen.value = false;
  });

  const flawShown = computed(() =>
    summaryShown.value ? undefined : flaws.value.find(({ turn }) => turn === playback.turn.value),
  );

  const causeShown = computed(() => {
    const turn = flawShown.value?.turn;
    if (turn === undefined) return null;
    const [found, after] = findings.value.slice(turn);
    const [played, better] = [game.moves[turn], found?.best];
    if (!played || !better) return null;
    const before = { start: game.start, moves: game.moves.slice(0, turn) };
    return causeOf({ before, played, better, reply: after?.best ?? null });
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
    job,
    findings,
    flaws,
    done,
    lackedTables,
    summaryShown,
    /** The flaw in the move that was played from the position shown. */
    flawShown,
    /** Why that move was flawed, if the rules can show it. */
    causeShown,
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
