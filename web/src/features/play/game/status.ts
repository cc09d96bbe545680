// What a game has to tell its player just now, in one line.

import { wordOutcome } from "../../../domain/game/commentary";
import type { GameView } from "../../../domain/game/view";
import { t, wordFailure } from "../../../platform/language/catalogue";

interface Status {
  text: string;
  detail?: string;
  tone: "calm" | "go" | "warning";
}

export function statusOf(view: GameView): Status {
  const { source, entry, playback, seat } = view;
  const words = t().game;
  const [outcome, failure] = [source.outcome.value, source.failure.value];
  if (outcome && view.ended.value) {
    const { winner, reason } = wordOutcome(outcome, view.played.value);
    return { text: winner, detail: reason, tone: "calm" };
  }
  if (playback.inPast.value) return { text: words.inPast, tone: "warning" };
  if (entry.hint.value) return { text: words.hints[entry.hint.value], tone: "warning" };
  if (failure === "zen-stalled") return { text: t().local.stalled, tone: "warning" };
  if (failure) return { text: wordFailure(failure), tone: "warning" };
  if (source.resigning.value && !outcome) return { text: words.resigning, tone: "warning" };
  if (source.unconfirmed.value) return { ...words.unconfirmed, tone: "warning" };
  if (source.outOfTouch.value && !view.open.value) return { ...words.outOfTouch, tone: "warning" };
  if (source.paused.value) return { text: words.paused, tone: "calm" };
  if (entry.inChain.value) return { text: words.jumpAgain, tone: "go" };

  const toMove = words.toMove[view.shown.value.turn];
  if (!view.open.value && !view.losingMove.value) {
    return { text: seat.value ? words.theirTurn : toMove, tone: "calm" };
  }
  const text = seat.value ? words.yourTurn : toMove;
  return entry.mustCapture.value
    ? { text, detail: words.mustCapture, tone: "go" }
    : { text, tone: "go" };
}
