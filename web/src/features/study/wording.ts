// The engine's findings and the reader's faults, as sentences.

import { t } from "../../platform/language/catalogue";
import type { Ending, Evaluation, Fault } from "../../platform/rules/calls";

/** About two pieces. */
const FAR_AHEAD = 250;

export function wordEvaluation({ lead, leader, certain, turnsToEnd }: Evaluation): string {
  const words = t().study;
  if (!leader) return words.level;
  if (turnsToEnd !== null) return words.winsIn(leader, turnsToEnd);
  if (certain) return words.forcesWin(leader);
  return Math.abs(lead) >= FAR_AHEAD ? words.farAhead(leader) : words.ahead(leader);
}

export function wordEnding({ winner }: Ending): string {
  return winner ? t().study.tableWin(winner) : t().study.tableDraw;
}

export function wordFault({ code, facts }: Fault): string {
  const worded = t().faults as Record<string, ((...facts: never[]) => string) | undefined>;
  return worded[code]?.(...(facts as never[])) ?? t().faults.other(code);
}

/** From −1, a win for the T3rminators, to 1 for the Soldiers. It is the network's own scale. */
export function chances({ lead }: Evaluation): number {
  return Math.tanh(lead / 300);
}
