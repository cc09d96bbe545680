// Which moment of a game its animation shows, and the frames that show it.

import { type History, positionAt } from "../../../domain/game/frames";
import { type Hop, hopsOf } from "../../../domain/game/hops";
import type { Side } from "../../../platform/geometry";
import { inspect, jumpsOf } from "../../../platform/rules/rules";

export const CLIP_SIZE = 480;

export interface Clip {
  /** A capture's hops, after the step that led to it if one did. Or else the last steps. */
  hops: Hop[];
  /** How many pieces are taken. */
  count: number;
  /** Who makes the last hop. */
  side: Side;
}

const STEPS_SHOWN = 4;

/**
 * The longest chain, or else the last capture, or else the last steps. Of chains as long, the
 * player's `own` side's comes first. The `given` moves were nobody's. Null if there are no others.
 */
export function clipOf(history: History, given: number, own: Side | null): Clip | null {
  const turns = [...history.moves.keys()].slice(given);
  const jumps = (turn: number): number => jumpsOf(history.moves[turn] ?? "");
  const isOwnChain = (turn: number): number =>
    Number(jumps(turn) > 1 && inspect(positionAt(history, turn)).turn === own);
  const [best] = [...turns].sort(
    (one, other) => jumps(other) - jumps(one) || isOwnChain(other) - isOwnChain(one) || other - one,
  );
  if (best === undefined) return null;
  const count = jumps(best);
  const shown = count
    ? turns.filter((turn) => turn === best || (turn === best - 1 && jumps(turn) === 0))
    : turns.slice(-STEPS_SHOWN);
  const hops = shown.flatMap((turn) =>
    hopsOf(positionAt(history, turn), history.moves[turn] ?? ""),
  );
  return { hops, count, side: (hops.at(-1) as Hop).side };
}

/** A frame. Its time is counted in hops, so at 1.5 the second is half done. */
export interface Shot {
  time: number;
  ms: number;
}

/** So many hops' time follows the last one, for the pieces to land and the confetti to fall. */
export const FINALE = 2;

const HOP_MS = 420;
/** A long chain gets fewer frames for each hop, so that it is made as fast and weighs as little. */
const FRAMES = 56;

export function shotsOf({ hops, count }: Clip): Shot[] {
  const length = hops.length + (count ? FINALE : 0);
  const each = Math.max(3, Math.min(10, Math.floor(FRAMES / length)));
  // A GIF counts in hundredths of a second.
  const ms = Math.min(90, 10 * Math.round(HOP_MS / each / 10));
  const last = length * each;
  return Array.from({ length: last + 1 }, (_, frame) => {
    const isBeforeCapture = count > 0 && frame === (hops.length - count) * each;
    const rest = frame === last ? 1600 : frame === 0 ? 700 : isBeforeCapture ? 350 : 0;
    return { time: frame / each, ms: rest || ms };
  });
}
