// How Zen takes a moment of its game. It goes only by what has happened on the board, and never by
// what the engine thinks, so it cannot hint at a move.

import type { Frame } from "../../../domain/game/frames";
import type { Outcome } from "../../../platform/api/types";
import { countOf, type Side } from "../../../platform/geometry";
import { opponentOf } from "../../../platform/rules/rules";
import type { Mood } from "../../../ui/faces/Expression";

export interface Reaction {
  mood: Mood;
  line?: "hello" | "praise" | "cheer" | "won" | "lost" | "drawn";
}

export interface Moment {
  frame: Frame;
  turn: Side;
  played: number;
  outcome: Outcome | null;
}

/** So many pieces behind, Zen looks worried. */
const FAR_BEHIND = 3;

export function reactionOf(zen: Side, { frame, turn, played, outcome }: Moment): Reaction {
  if (outcome?.reason === "abandoned") return { mood: "calm" };
  if (outcome?.winner === null) return { mood: "glad", line: "drawn" };
  if (outcome?.winner === zen) return { mood: "glad", line: "won" };
  if (outcome) return { mood: "dizzy", line: "lost" };

  const { pieces, trail, taken } = frame;
  const landing = trail.at(-1);
  if (landing && taken.length > 0) {
    const isChain = taken.length > 1;
    if (pieces[landing] === zen)
      return isChain ? { mood: "glad", line: "cheer" } : { mood: "glad" };
    return isChain ? { mood: "amazed", line: "praise" } : { mood: "wincing" };
  }
  if (played === 0) return { mood: "calm", line: "hello" };
  const behind = countOf(pieces, opponentOf(zen)) - countOf(pieces, zen);
  if (behind >= FAR_BEHIND) return { mood: "worried" };
  return { mood: turn === zen ? "thinking" : "calm" };
}
