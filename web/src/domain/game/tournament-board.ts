// What a tournament adds to one of its games: the players' names in it, and wins by forfeit.

import { answerOf, api } from "../../platform/api/client";
import type { Board, Outcome } from "../../platform/api/types";
import { SIDES } from "../../platform/geometry";

export async function fetchBoard(id: string, game: string): Promise<Board> {
  const params = { path: { id }, query: { game } };
  return (await answerOf(api.GET("/tournaments/{id}/board", { params }))).board;
}

/** A game that was called off has no winner, but its tournament gives one the point. */
export function withForfeit(outcome: Outcome | null, board: Board | null): Outcome | null {
  const winner = SIDES.find((side) => board?.result === `${side}-by-forfeit`);
  return winner && outcome?.reason === "abandoned" ? { ...outcome, winner } : outcome;
}
