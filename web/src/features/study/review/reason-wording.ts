// Why a move was bad, as a sentence.

import { studyText } from "virtual:text/study";
import type { Explanation } from "../../../platform/engine/review";
import type { Side } from "../../../platform/geometry";
import { opponentOf } from "../../../platform/rules/rules";

/** Words the reason against a move by `side`. Only a reader who played that side is called "you". */
export function wordReason(reason: Explanation, side: Side, reader: Side | null): string {
  const words = studyText().review.causes;
  const [point, move] = [reason.point ?? "", reason.line[0] as string];
  const [taken, lost] = [wordCount(reason.taken), wordCount(reason.lost)];
  switch (reason.cause) {
    case "repetition":
      return words.repetition;
    case "fortieth-turn":
      return words.fortiethTurn;
    case "missed-win":
      return words.missedWin({ move });
    case "missed-chain":
      return (side === reader ? words.youMissedChain : words.missedChain[side])({ jumps: taken });
    case "missed-sacrifice":
      return reason.lost === 1
        ? words.missedSacrificeOfOne({ point, taken })
        : words.missedSacrifice({ point, taken, lost });
    case "missed-gain":
      return words.missedGain({ move, count: reason.taken - reason.lost });
    case "exposed":
      return words.exposed({ point });
    case "unguarded":
      return words.unguarded({ point });
    case "left-open":
      return words.leftOpen({ point });
    case "allowed-chain":
      return words.allowedChain({ jumps: lost });
    case "poor-exchange":
      return words.poorExchange({ taken, lost });
    case "allowed-sacrifice": {
      // These sentences count for the side that gives the piece.
      const sentences = reason.taken === 1 ? words.allowedSacrificeOfOne : words.allowedSacrifice;
      return sentences[opponentOf(side)]({ point, taken: lost, lost: taken });
    }
    case "later-loss":
      return words.laterLoss({ count: reason.lost - reason.taken });
    case "allowed-draw":
      return words.allowedDraw;
    case "allowed-win":
      return words.allowedWin[opponentOf(side)];
  }
}

/** The same for a reader who still looks for the better move, which it must not give away. */
export function wordClue(reason: Explanation, side: Side, reader: Side | null): string {
  const words = studyText().review.clues;
  switch (reason.cause) {
    case "missed-win":
      return words.win;
    case "missed-chain":
      return words.chain;
    case "missed-sacrifice":
      return words.sacrifice;
    case "missed-gain":
      return words.gain({ count: reason.taken - reason.lost });
    default:
      return wordReason(reason, side, reader);
  }
}

const wordCount = (count: number): string => studyText().count({ count });
