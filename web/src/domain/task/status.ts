// What the line under a task's board says.

import type { Point } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { pathOf } from "../../platform/rules/rules";
import { wordMove } from "../game/Announcer";
import type { Attempt, Miss } from "./attempt";

/** A task's own answers to what goes wrong, in place of the general ones. */
export interface Advice extends Partial<Record<Miss, string>> {
  /** For a try at passing over a capture. */
  refused?: string;
  /** For the end, if there is more to say than praise. */
  solved?: string | undefined;
}

export interface Status {
  text: string;
  tone: "calm" | "go" | "warning" | "done";
}

export function statusOf(attempt: Attempt, advice: Advice): Status {
  const { task: words, game } = t();
  const [refusal, miss, answer] = [
    attempt.entry.hint.value,
    attempt.miss.value,
    attempt.answer.value,
  ];
  if (attempt.end.value === "solved") return { text: advice.solved ?? words.solved, tone: "done" };
  if (attempt.gaveUp.value) return { text: words.solutionShown, tone: "calm" };
  if (refusal) {
    const own = refusal === "must-capture" ? advice.refused : undefined;
    return { text: own ?? game.hints[refusal], tone: "warning" };
  }
  if (attempt.entry.inChain.value) return { text: game.jumpAgain, tone: "go" };
  if (miss) return { text: advice[miss] ?? words[miss], tone: "warning" };
  if (!answer) return { text: attempt.underWay.value ? words.right : words.watch, tone: "calm" };
  switch (attempt.help.value) {
    case "piece":
      return { text: words.movePiece({ point: pathOf(answer)[0] as Point }), tone: "go" };
    case "move":
      return { text: words.playMove({ move: answer }), tone: "go" };
    case "none":
      return { text: attempt.underWay.value ? words.goOn : game.yourTurn, tone: "go" };
  }
}

/** What a screen reader hears of the latest change to the board. */
export function wordLatest({ history, miss, takingBack }: Attempt): string {
  if (miss.value && !takingBack.value) return t().task.takenBack;
  const [position, move] = [history.value.positions.at(-2), history.value.moves.at(-1)];
  return position !== undefined && move ? wordMove(position, move) : "";
}
