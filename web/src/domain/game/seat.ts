// A game from one player's point of view.

import type { Game, Outcome } from "../../platform/api/types";
import { SIDES, type Side } from "../../platform/geometry";

type Verdict = "won" | "lost" | "drawn" | "abandoned";

export function seatOf(game: Game, name: string | undefined): Side | null {
  // Zen and deleted players go by names that are not theirs alone.
  const isNamed = ({ level, deleted, ...seat }: Game[Side]): boolean =>
    !level && !deleted && seat.name === name;
  return SIDES.find((side) => isNamed(game[side])) ?? null;
}

/** A bot is a computer too, but has no level, and is met as a person is. */
export function isAgainstZen(game: Game): boolean {
  return SIDES.some((side) => game[side].level);
}

export function verdictFor(side: Side, outcome: Outcome): Verdict {
  if (outcome.winner) return outcome.winner === side ? "won" : "lost";
  return outcome.reason === "abandoned" ? "abandoned" : "drawn";
}
