// The time left, counted on from its last reading.

import type { Game } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { inspect } from "../../platform/rules/rules";

/** A clock, and when it was right by `performance.now()`, which no device setting moves. */
export interface Reading {
  clock: Game["clock"];
  running: Side | null;
  at: number;
}

interface TimeLeft {
  gameMs: number;
  /** Null unless it is that side's turn. */
  moveMs: number | null;
}

/** With less than this left, a clock warns its player. */
export const HURRY_MS = 20_000;

export function readClock(game: Game, now: number): Reading {
  return { clock: game.clock, running: game.outcome ? null : inspect(game.position).turn, at: now };
}

export function timeLeft({ clock, running, at }: Reading, side: Side, now: number): TimeLeft {
  const gameMs = clock[`${side}_ms`];
  if (side !== running) return { gameMs, moveMs: null };
  const spent = Math.max(now - at, 0);
  return { gameMs: Math.max(gameMs - spent, 0), moveMs: Math.max((clock.move_ms ?? 0) - spent, 0) };
}

/** Warns with the time left when one of `seats` runs short, unless the returned function is called. */
export function onHurry(
  reading: Reading | null,
  seats: readonly Side[],
  warn: (ms: number) => void,
): (() => void) | undefined {
  if (!reading?.running || !seats.includes(reading.running)) return undefined;
  const { gameMs, moveMs } = timeLeft(reading, reading.running, performance.now());
  const left = Math.min(gameMs, moveMs ?? gameMs);
  const timer = setTimeout(warn, left - HURRY_MS, Math.min(left, HURRY_MS));
  return () => clearTimeout(timer);
}
