// The time left, counted on from what the server last said.

import type { Game } from "../api/types";
import type { Side } from "../board/geometry";
import { inspect } from "../rules/rules";

/** The server's clock, and when it arrived by `performance.now()`, which no device setting moves. */
export interface Reading {
  clock: Game["clock"];
  running: Side | null;
  at: number;
}

export interface TimeLeft {
  gameMs: number;
  /** Null unless it is that side's turn. */
  moveMs: number | null;
}

export function readClock(game: Game, now: number): Reading {
  return { clock: game.clock, running: game.outcome ? null : inspect(game.position).turn, at: now };
}

export function timeLeft({ clock, running, at }: Reading, side: Side, now: number): TimeLeft {
  const gameMs = clock[`${side}_ms`];
  if (side !== running) return { gameMs, moveMs: null };
  const spent = Math.max(now - at, 0);
  return { gameMs: Math.max(gameMs - spent, 0), moveMs: Math.max((clock.move_ms ?? 0) - spent, 0) };
}
