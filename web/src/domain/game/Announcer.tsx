// Tells a screen reader what happens on a board.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { POINTS, type Point, SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { inspect, pathOf } from "../../platform/rules/rules";
import { type Line, Log, withLine } from "../../ui/widgets/Log";
import { frameAlong } from "./frames";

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
