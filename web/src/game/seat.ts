// A game from one player's point of view.

import type { Game, Outcome } from "../api/types";
import { SIDES, type Side } from "../board/geometry";

export type Verdict = "won" | "lost" | "drawn" | "abandoned";

export function seatOf(game: Game, name: string | undefined): Side | null {
  return SIDES.find((side) => !game[side].computer && game[side].name === name) ?? null;
}

export function verdictFor(side: Side, outcome: Outcome): Verdict {
  if (outcome.winner) return outcome.winner === side ? "won" : "lost";
  return outcome.reason === "abandoned" ? "abandoned" : "drawn";
}
