// The cause of a mistake as a sentence, with the line that shows it.

import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { opponentOf } from "../../../platform/rules/rules";
import type { Cause } from "./cause";

/** Words the cause of a mistake by `side`. Only a reader who played that side is called "you". */
export function wordCause(cause: Cause, side: Side, reader: Side | null): string {
  const sentence = sentenceOf(cause, side, reader);
  // A line of one move is in the heading already.
  return cause.line.length > 1 ? `${sentence} (${cause.line.join(" ")})` : sentence;
}

function sentenceOf(cause: Cause, side: Side, reader: Side | null): string {
  const words = t().review.causes;
  switch (cause.kind) {
    case "repetition":
      return words.repetition;
    case "fortieth-turn":
      return words.fortiethTurn;
    case "missed-win":
      return words.missedWin(cause.line[0] as string);
    case "missed-chain":
      return side === reader
        ? words.youMissedChain(cause.jumps)
        : words.missedChain(side, cause.jumps);
    case "allowed-chain":
      return words.allowedChain(cause.jumps);
    case "unguarded":
      return words.unguarded(cause.point);
    case "exposed":
      return words.exposed(cause.point);
    case "left-open":
      return words.leftOpen(cause.point);
    case "missed-sacrifice":
      return words.missedSacrifice(cause.point, cause.taken, cause.lost);
    case "allowed-sacrifice":
      return words.allowedSacrifice(opponentOf(side), cause.point, cause.taken, cause.lost);
    case "poor-exchange":
      return words.poorExchange(cause.taken, cause.lost);
  }
}
