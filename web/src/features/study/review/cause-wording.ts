// The cause of a mistake as a sentence, with the line that shows it.

import { studyText } from "virtual:text/study";
import type { Side } from "../../../platform/geometry";
import { opponentOf } from "../../../platform/rules/rules";
import type { Cause } from "./cause";

/** Words the cause of a mistake by `side`. Only a reader who played that side is called "you". */
export function wordCause(cause: Cause, side: Side, reader: Side | null): string {
  const sentence = sentenceOf(cause, side, reader);
  // A line of one move is in the heading already.
  return cause.line.length > 1 ? `${sentence} (${cause.line.join(" ")})` : sentence;
}

function sentenceOf(cause: Cause, side: Side, reader: Side | null): string {
  const words = studyText().review.causes;
  switch (cause.kind) {
    case "repetition":
      return words.repetition;
    case "fortieth-turn":
      return words.fortiethTurn;
    case "missed-win":
      return words.missedWin({ move: cause.line[0] as string });
    case "missed-chain": {
      const sentence = side === reader ? words.youMissedChain : words.missedChain[side];
      return sentence({ jumps: wordCount(cause.jumps) });
    }
    case "allowed-chain":
      return words.allowedChain({ jumps: wordCount(cause.jumps) });
    case "unguarded":
      return words.unguarded(cause);
    case "exposed":
      return words.exposed(cause);
    case "left-open":
      return words.leftOpen(cause);
    case "missed-sacrifice": {
      const sentence = cause.lost === 1 ? words.missedSacrificeOfOne : words.missedSacrifice;
      return sentence({ point: cause.point, ...wordExchange(cause) });
    }
    case "allowed-sacrifice": {
      const sentences = cause.lost === 1 ? words.allowedSacrificeOfOne : words.allowedSacrifice;
      return sentences[opponentOf(side)]({ point: cause.point, ...wordExchange(cause) });
    }
    case "poor-exchange":
      return words.poorExchange(wordExchange(cause));
  }
}

const wordCount = (count: number): string => studyText().count({ count });

type Exchange<Count> = { taken: Count; lost: Count };

function wordExchange({ taken, lost }: Exchange<number>): Exchange<string> {
  return { taken: wordCount(taken), lost: wordCount(lost) };
}
