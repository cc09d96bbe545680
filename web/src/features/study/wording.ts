// The engine's findings as sentences.

import { studyText } from "virtual:text/study";
import type { Ending, Evaluation } from "../../platform/rules/calls";

/** About two pieces. */
const FAR_AHEAD = 250;

export function wordEvaluation({ lead, leader, certain, turnsToEnd }: Evaluation): string {
  const words = studyText();
  if (!leader) return words.level;
  if (turnsToEnd !== null) return words.winsIn[leader]({ count: turnsToEnd });
  if (certain) return words.forcesWin[leader];
  return Math.abs(lead) >= FAR_AHEAD ? words.farAhead[leader] : words.ahead[leader];
}

export function wordEnding({ winner }: Ending): string {
  return winner ? studyText().tableWin[winner] : studyText().tableDraw;
}

/** From −1, a win for the T3rminators, to 1 for the Soldiers. It is the network's own scale. */
export function chances({ lead }: Evaluation): number {
  return Math.tanh(lead / 300);
}
