// What a jump looks like: a flash and sparks where the piece was, and a count that grows with the chain.

import type { VNode } from "preact";
import {
  type Point,
  placeOf,
  pointBetween,
  type Side,
  styleAt,
  WIDTH,
} from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import "./burst.css";

/** A longer chain looks like one of this length. */
const FULLEST = 6;

/** So far from the middle, the largest count still fits on the board. */
const COUNT_REACH = WIDTH / 2 - 0.85;

interface BurstProps {
  /** The path of the latest move, as far as it has gone. */
  trail: readonly Point[];
  taken: readonly Point[];
  bottom: Side;
  /** Whether this jump took the last piece. */
  final?: boolean;
}

/** Where the latest jump of a move took a piece. */
export function lastTaken({ trail, taken }: Omit<BurstProps, "bottom">): Point | undefined {
  const [from, to] = trail.slice(-2);
  return taken.length > 0 && from && to ? pointBetween(from, to) : undefined;
}

/** A child of a `Board`. It takes no touch, and ends by itself. */
export function Burst({ trail, taken, bottom, final }: BurstProps): VNode | null {
  const point = lastTaken({ trail, taken });
  if (!point) return null;
  const place = placeOf(point, bottom);
  const count = taken.length;
  const strength = Math.min(count, FULLEST);
  const rings = final ? 3 : Math.ceil((strength + 1) / 3);
  const x = Math.max(-COUNT_REACH, Math.min(place.x, COUNT_REACH));
  return (
    <div
      key={trail.join()}
      class={`layer burst ${final ? "final" : ""}`}
      style={{ "--strength": final ? FULLEST + 2 : strength }}
      aria-hidden="true"
    >
      <div class="spot" style={styleAt(place)}>
        <b class="flash" />
        {(count > 2 || final) && <b class="wave" />}
        {Array.from({ length: rings }, (_, index) => (
          <i key={index} />
        ))}
      </div>
      {/* It stands clear of the flash, on which it could not be read. */}
      {count > 1 && (
        <div class="spot" style={styleAt({ x, y: Math.max(place.y - 0.7, -3.4) })}>
          <strong data-chain={strength}>{t().game.times({ count })}</strong>
        </div>
      )}
    </div>
  );
}
