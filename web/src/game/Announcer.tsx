// Tells a screen reader what happens on a board.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { POINTS, type Point, SIDES } from "../board/geometry";
import { t } from "../i18n/catalogue";
import { inspect, pathOf } from "../rules/rules";
import { frameAlong } from "./frames";

/** Enough that a quick reply does not remove a line before it is read. */
const LINES_KEPT = 5;

interface AnnouncerProps {
  /** Spoken each time that it changes. */
  text: string;
  /** A change to this has the same text spoken again. */
  occasion?: unknown;
}

export function Announcer({ text, occasion }: AnnouncerProps): VNode {
  const [lines, setLines] = useState<readonly Line[]>([]);
  useEffect(() => {
    if (text) setLines((before) => withLine(before, text));
  }, [text, occasion]);
  return <Log lines={lines} />;
}

export interface Line {
  id: number;
  text: string;
}

export function withLine(lines: readonly Line[], text: string): readonly Line[] {
  return [...lines, { id: (lines.at(-1)?.id ?? 0) + 1, text }].slice(-LINES_KEPT);
}

/** Each line is spoken once, as it is added. */
export function Log({ lines }: { lines: readonly Line[] }): VNode {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

/** A sentence for `move`, played from `position`: who went where, and what they took. */
export function wordMove(position: string, move: string): string {
  const path = pathOf(move);
  const piece = t().board.pieces[inspect(position).turn];
  const { taken } = frameAlong(position, path);
  return taken.length > 0
    ? t().spoken.capture(piece, path, taken)
    : t().spoken.step(piece, ...(path as [Point, Point]));
}

/** Where each side's pieces stand. */
export function wordPosition(position: string): string {
  const { pieces } = inspect(position);
  return SIDES.map((side) => {
    const points = POINTS.filter((point) => pieces[point] === side);
    return t().spoken.side(t().sides[side], points);
  }).join(" ");
}
