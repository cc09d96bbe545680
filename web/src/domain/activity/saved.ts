// The part of a player's activity that outlasts a reload.

import { CLOCKS } from "../../platform/api/types";
import { fieldsOf } from "../../platform/storage/storage";
import { type Activity, IDLE, type SeekWish, type UnsentMove } from "./state";

/** A tab that is restored later than this must not start a rated game by itself. */
const SEEK_KEPT_MS = 60_000;
/** By then the move's time has long run out, unless the server was down. */
const MOVE_KEPT_MS = 3_600_000;

/** What belongs to one tab. `now` is in milliseconds since 1970. */
export function saveTab({ me, lastName, seek, accepted }: Activity, now: number): string {
  return JSON.stringify({ at: now, name: me?.name ?? lastName, seek, accepted });
}

/** A move belongs to the device, since a chat app's browser closes its tab without warning. */
export function saveMove(move: UnsentMove | null, now: number): string | null {
  return move && JSON.stringify({ at: now, ...move });
}

interface Saved {
  tab: string | null;
  move: string | null;
  resignation: string | null;
}

/** The state that a page starts in. Whatever is damaged or too old is left out. */
export function restore({ tab, move, resignation }: Saved, now: number): Activity {
  const { at, name, seek, accepted } = fieldsOf(tab);
  return {
    ...IDLE,
    lastName: typeof name === "string" ? name : null,
    seek: isWithin(SEEK_KEPT_MS, at, now) ? readSeek(seek) : null,
    accepted: typeof accepted === "string" ? accepted : null,
    move: readMove(fieldsOf(move), now),
    resignation,
  };
}

function isWithin(ms: number, at: unknown, now: number): boolean {
  return typeof at === "number" && Math.abs(now - at) < ms;
}

function readSeek(stored: unknown): SeekWish | null {
  const { stage, terms }: { stage?: unknown; terms?: Record<string, unknown> } = Object(stored);
  if (stage === "cancelling") return { stage };
  const minutes = CLOCKS.find((known) => known === terms?.minutes);
  if (!minutes) return null;
  const [any_clock, casual] = [terms?.any_clock === true, terms?.casual === true];
  return { stage: "unsent", terms: { minutes, any_clock, casual }, readyTicks: 0 };
}

function readMove(fields: Record<string, unknown>, now: number): UnsentMove | null {
  const { at, game, version, after, move } = fields;
  if (typeof game !== "string" || typeof move !== "string" || !Array.isArray(after)) return null;
  if (typeof version !== "number" || !isWithin(MOVE_KEPT_MS, at, now)) return null;
  return { game, version, after, move };
}
