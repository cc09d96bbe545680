// How a game under study ended, in words. Where the board decides, it outranks what is stated.

import { studyText } from "virtual:text/study";
import { wordOutcome } from "../../../domain/game/commentary";
import type { Outcome } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import type { Reason, StatedResult } from "../../../platform/rules/calls";
import { replay } from "../../../platform/rules/rules";
import type { Studied } from "./studied";

export interface WordedResult {
  winner: string;
  reason: string;
  /** Whether `reason` is a warning that the moves do not bear the stated result out. */
  disputed: boolean;
}

const OFF_THE_BOARD: readonly Reason[] = ["time", "move-time", "abandoned", "resigned"];

/** Null if the game has not ended, as far as is known. */
export function wordResult({
  start,
  moves,
  result,
}: Omit<Studied, "players">): WordedResult | null {
  const words = studyText();
  const decided = replay(moves, start).outcome;
  if (decided) {
    const worded = wordOutcome(decided);
    const disputed = result !== null && wordWinner(result) !== worded.winner;
    return {
      ...worded,
      disputed,
      ...(disputed && { reason: words.contradicted({ stated: wordWinner(result) }) }),
    };
  }
  if (!result) return null;
  const winner = wordWinner(result);
  if (!result.reason) return { winner, reason: words.noReason, disputed: false };
  if (!OFF_THE_BOARD.includes(result.reason))
    return { winner, reason: words.unreached, disputed: true };
  return { ...wordOutcome(result as Outcome, moves.length), disputed: false };
}

function wordWinner({ winner, reason }: StatedResult): string {
  const { wins, verdicts } = t().result;
  return winner ? wins[winner] : reason === "abandoned" ? verdicts.abandoned : verdicts.drawn;
}
