// A game from one player's point of view.

import type { Game, Outcome } from "../api/types";
import { SIDES, type Side } from "../board/geometry";

export type Verdict = "won" | "lost" | "drawn" | "abandoned";

export function seatOf(game: Game, name: string | undefined): Side | null {
  // Zen and deleted players go by names that are not theirs alone.
  const isNamed = ({ computer, deleted, ...seat }: Game[Side]): boolean =>
    !computer && !deleted && seat.name === name;
  return SIDES.find((side) => isNamed(game[side])) ?? null;
}

/** Whether `side` has made any of the `played` moves, after which it is `turn`'s turn. */
export function hasMoved(side: Side, turn: Side, played: number): boolean {
  return played > (side === turn ? 1 : 0);
}

export function verdictFor(side: Side, outcome: Outcome): Verdict {
  if (outcome.winner) return outcome.winner === side ? "won" : "lost";
  return outcome.reason === "abandoned" ? "abandoned" : "drawn";
}
