// The clocks of a game on this device. They keep the same limits as the server's.

import type { Game, Minutes } from "../api/types";

const FIRST_MOVE_MS = 60_000;
const MOVE_MS = 120_000;

/** The time for the next move, once `played` have been made at this table. */
export function moveLimit(played: number): number {
  return played < 2 ? FIRST_MOVE_MS : MOVE_MS;
}

export function fullClock(minutes: Minutes): Game["clock"] {
  const ms = minutes * 60_000;
  return { soldiers_ms: ms, t3rminators_ms: ms, move_ms: moveLimit(0) };
}
