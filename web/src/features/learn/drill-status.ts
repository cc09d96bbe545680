// What a drill's screen says of its game.

import { lessonText } from "virtual:text/lesson";
import type { Status } from "../../domain/task/status";
import { t } from "../../platform/language/catalogue";
import type { Outcome } from "../../platform/rules/calls";
import { opponentOf } from "../../platform/rules/rules";
import type { DrillGame } from "./drill-game";

/** Returns the line under the board. */
export function drillStatus(game: DrillGame): Status {
  const words = lessonText().drill;
  const [outcome, refusal, hinted] = [game.outcome.value, game.entry.hint.value, game.hinted.value];
  if (outcome?.winner === "soldiers") return { text: t().result.verdicts.won, tone: "done" };
  if (outcome) return { text: words.failed, tone: "warning" };
  if (game.engineFailed.value) return { text: words.noEngine, tone: "warning" };
  if (refusal) return { text: t().game.hints[refusal], tone: "warning" };
  if (game.entry.inChain.value) return { text: t().game.jumpAgain, tone: "go" };
  if (hinted) return { text: t().task.playMove({ move: hinted }), tone: "go" };
  if (!game.open.value || game.hintWanted.value) return { text: words.thinking, tone: "calm" };
  return { text: t().game.yourTurn, tone: "go" };
}

/** Returns a sentence on why the game ended. */
export function wordOutcome({ winner, reason }: Outcome): string {
  const words = t().result.reasons[reason];
  return typeof words === "string" ? words : words[opponentOf(winner ?? "soldiers")];
}
