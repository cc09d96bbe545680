// A game that never leaves the device: between two people, or against Zen in a worker.

import { batch, computed, createModel, effect, signal, untracked } from "@preact/signals";
import { RECORD_NAMES } from "../../platform/api/levels";
import { retry } from "../../platform/api/retry";
import { listenTo } from "../../platform/device/events";
import { withEngine } from "../../platform/engine/engine";
import { chooseMove } from "../../platform/engine/zen";
import { SIDES, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import {
  deadline,
  inspect,
  moveLimit,
  opponentOf,
  replay,
  resignation,
} from "../../platform/rules/rules";
import { question } from "../activity/store";
import { deviceResult, recordResults } from "../zen/results";
import { awardOnScreen, ownOnDevice } from "./awards";
import { type Reading, timeLeft } from "./clock";
import { keepFinished } from "./finished";
import { historyOf, positionAt } from "./frames";
import { kindOf, loadGame, type SavedGame, saveGame } from "./saved-game";
import type { Player, Source } from "./source";

/** Zen's turn lasts at least this long, so that it can be followed. */
const ZEN_PACE_MS = 800;

/** No time passes while the game is out of view or paused, or a person waits for the player's answer. */
function startOfCount({ paused }: SavedGame): number | null {
  return document.hidden || paused || question.peek() ? null : performance.now();
}

/** `onReplaced` is called if another tab starts a new game in this one's place. */
export const LocalGame = createModel((first: SavedGame, onReplaced: () => void) => {
  const { opponent, start, given } = first;
  const zenSide = opponent === "person" ? null : opponentOf(first.side);
  const saved = signal(first);
  /** When the saved clock was right. Null while the game stands still. */
  const since = signal(startOfCount(first));
  const failure = signal<"zen-stalled" | null>(null);

  const moves = computed(() => saved.value.moves);
  const outcome = computed(() => saved.value.outcome);
  const history = computed(() => historyOf(moves.value, start));
  const turn = computed(() => inspect(positionAt(history.value, moves.value.length)).turn);
  const played = computed(() => moves.value.length - given);
  const running = computed(() => (outcome.value || since.value === null ? null : turn.value));
  const reading = computed((): Reading | null => {
    const { clock } = saved.value;
    return clock && { clock, running: running.value, at: since.value ?? 0 };
  });

  function clockNow(): SavedGame["clock"] {
    if (!reading.value || !running.value) return saved.value.clock;
    const { gameMs, moveMs } = timeLeft(reading.value, running.value, performance.now());
    return { ...reading.value.clock, [`${running.value}_ms`]: gameMs, move_ms: moveMs };
  }

  function adopt(game: SavedGame): void {
    batch(() => {
      saved.value = game;
      since.value = startOfCount(game);
    });
  }

  /** What another tab has stored since this one last looked, if it is ahead. */
  function newerStored(): SavedGame | null {
    const stored = loadGame(kindOf(first));
    if (stored === null || stored === "unreadable") return null;
    if (stored.began !== first.began) return stored.began > first.began ? stored : null;
    const progress = (game: SavedGame): number => game.moves.length + (game.outcome ? 0.5 : 0);
    return progress(stored) > progress(saved.value) ? stored : null;
  }

  /** Stores a change, unless another tab has gone on, whose game then stands. */
  function change(fields: Partial<SavedGame> = {}): void {
    const newer = newerStored();
    if (!newer) {
      adopt({ ...saved.value, clock: clockNow(), ...fields });
      saveGame(saved.value);
      if (!fields.outcome) return;
      awardOnScreen(ownOnDevice(saved.value), history);
      recordResults([deviceResult(saved.value, Date.now())]);
      keepFinished([saved.value]);
    } else if (newer.began === first.began) adopt(newer);
    else onReplaced();
  }

  function play(move: string): void {
    const all = [...moves.value, move];
    const clock = clockNow();
    change({
      moves: all,
      paused: false,
      outcome: replay(all, start).outcome,
      clock: clock && { ...clock, move_ms: moveLimit(played.value + 1) },
    });
  }

  function resign(side: Side): void {
    change({ outcome: resignation({ start, moves: moves.value }, given, side) });
  }

  effect(() => {
    const stopListening = listenTo(
      [document, "visibilitychange", () => change()],
      [window, "pagehide", () => change()],
      [window, "storage", () => newerStored() && change()],
    );
    return () => {
      stopListening();
      if (!newerStored()) saveGame({ ...saved.value, clock: clockNow() });
    };
  });

  const isAsked = computed(() => question.value !== null);
  effect(() => {
    isAsked.value;
    untracked(change);
  });

  // The engine is fetched while the player thinks about their first move.
  effect(() => {
    if (zenSide) withEngine(new AbortController().signal, async () => {}).catch(() => undefined);
  });

  // Zen never loses on time, however slow the device.
  effect(() => {
    const side = running.value;
    if (!reading.value || !side || side === zenSide) return;
    const { gameMs, moveMs } = timeLeft(reading.value, side, performance.now());
    // The rules count from the start of the turn, which may have begun on an earlier visit.
    const spent = Math.max(moveLimit(played.value) - (moveMs ?? Infinity), 0);
    const { afterMs, outcome } = deadline(side, gameMs + spent, played.value);
    const timer = setTimeout(change, afterMs - spent, { outcome });
    return () => clearTimeout(timer);
  });

  effect(() => {
    if (opponent === "person" || running.value !== zenSide) return;
    const game = { start, moves: moves.value };
    const unwanted = new AbortController();
    const think = (): Promise<string> =>
      chooseMove(game, opponent, unwanted.signal).catch((error: unknown) => {
        if (!unwanted.signal.aborted) failure.value = "zen-stalled";
        throw error;
      });
    const paced = new Promise((resolve) => setTimeout(resolve, ZEN_PACE_MS));
    Promise.all([retry(think, unwanted.signal), paced]).then(
      ([move]) => unwanted.signal.aborted || play(move),
      () => undefined,
    );
    return () => {
      unwanted.abort();
      failure.value = null;
    };
  });

  function playerOf(side: Side): Player {
    if (opponent === "person") return { name: t().sides[side], computer: false };
    if (side !== zenSide) return { name: t().local.you, computer: false };
    return { name: RECORD_NAMES[opponent], computer: true, level: opponent };
  }

  const source = {
    players: computed(() => ({
      soldiers: playerOf("soldiers"),
      t3rminators: playerOf("t3rminators"),
    })),
    seats: signal(SIDES.filter((side) => side !== zenSide)),
    history,
    given: signal(given),
    unconfirmed: signal(false),
    resigning: signal(false),
    forfeits: signal(false),
    outOfTouch: signal(false),
    paused: computed(() => Boolean(saved.value.paused) && !outcome.value),
    outcome,
    reading,
    failure,
    play,
    resign,
  } satisfies Source;

  return {
    ...source,
    saved,
    facing: computed(() => opponent === "person" && saved.value.facing),
    togglePause: (): void => change({ paused: !saved.value.paused }),
    toggleFacing: (): void => change({ facing: !saved.value.facing }),
  };
});

export type LocalGame = InstanceType<typeof LocalGame>;
