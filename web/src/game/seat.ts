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

export function verdictFor(side: Side, outcome: Outcome): Verdict {
  if (outcome.winner) return outcome.winner === side ? "won" : "lost";
  return outcome.reason === "abandoned" ? "abandoned" : "drawn";
}
