// One go at a task: the solver's moves, the replies, wrong moves taken back, and help.

import { batch, computed, createModel, effect, signal } from "@preact/signals";
import { replay } from "../../platform/rules/rules";
import { Entry } from "../game/entry";
import { historyOf, positionAt } from "../game/frames";
import { Playback } from "../game/playback";
import { isRight, restOf, solverOf, type Task } from "./task";

/** Time to see one move land before the next begins. */
const BETWEEN_MOVES_MS = 650;
/** Time to see what a wrong move led to. */
const BEFORE_TAKING_BACK_MS = 1100;

/** A wrong move lets the opponent capture, or gains what they can take back, or misses the point. */
export type Miss = "costly" | "recaptured" | "wrong";

/** Each hint goes further than the last. */
const HELP = ["none", "piece", "move"] as const;

export const Attempt = createModel((task: Task) => {
  const moves = signal<readonly string[]>([]);
  /** Moves that are about to play themselves. */
  const queued = signal(task.prelude);
  /** While a wrong move is on the board, the moves to go back to. */
  const returnTo = signal<readonly string[] | null>(null);
  const miss = signal<Miss | null>(null);
  const hints = signal(0);
  const gaveUp = signal(false);

  const history = computed(() => historyOf(moves.value, task.start));
  const playback = new Playback(history);
  const position = computed(() => positionAt(history.value, moves.value.length));
  const idle = computed(() => playback.settled.value && !queued.value.length && !returnTo.value);
  const answer = computed(() => (idle.value ? restOf(task, moves.value)[0] : undefined));
  const open = computed(() => answer.value !== undefined);

  function judge(move: string): void {
    const before = moves.value;
    moves.value = [...before, move];
    playback.skip();
    if (isRight(task, before, move)) {
      queued.value = restOf(task, moves.value).slice(0, 1);
      miss.value = null;
      hints.value = 0;
      return;
    }
    const over = replay(moves.value, task.start).outcome !== null;
    queued.value = over ? [] : (task.punish?.(position.value) ?? []);
    if (queued.value.length > 0) miss.value = "costly";
    else miss.value = task.looksRight?.(position.value) ? "recaptured" : "wrong";
    returnTo.value = before;
  }

  function advance(): void {
    moves.value = [...moves.value, ...queued.value.slice(0, 1)];
    queued.value = queued.value.slice(1);
  }

  function takeBack(): void {
    moves.value = returnTo.value ?? moves.value;
    returnTo.value = null;
    playback.skip();
  }

  effect(() => {
    if (!playback.settled.value || idle.value) return;
    const timer = queued.value.length
      ? setTimeout(() => batch(advance), BETWEEN_MOVES_MS)
      : setTimeout(() => batch(takeBack), BEFORE_TAKING_BACK_MS);
    return () => clearTimeout(timer);
  });

  const entry = new Entry(
    computed(() => (open.value ? position.value : null)),
    (move) => batch(() => judge(move)),
  );

  return {
    solver: computed(() => solverOf(task)),
    history,
    entry,
    position,
    /** The right move, while it is the solver's turn. */
    answer,
    open,
    /** The solver's last move was wrong. It outlasts the move, to be read at leisure. */
    miss,
    takingBack: computed(() => returnTo.value !== null),
    /** A right move has been played, and more are wanted. */
    underWay: computed(() => moves.value.length > task.prelude.length),
    help: computed(() => HELP[hints.value] ?? "move"),
    gaveUp,
    end: computed(() => (!idle.value || open.value ? null : gaveUp.value ? "shown" : "solved")),
    frame: computed(() => entry.frame.value ?? playback.frame.value),
    hint(): void {
      if (!open.value) return;
      entry.backOut();
      miss.value = null;
      hints.value++;
    },
    showSolution(): void {
      if (!open.value) return;
      gaveUp.value = true;
      miss.value = null;
      queued.value = restOf(task, moves.value);
    },
  };
});

export type Attempt = InstanceType<typeof Attempt>;
