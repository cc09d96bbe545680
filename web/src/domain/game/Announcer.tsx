// Tells a screen reader what happens on a board.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { POINTS, type Point, SIDES } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { inOrder } from "../../platform/language/lists";
import { inspect, pathOf } from "../../platform/rules/rules";
import { type Line, Log, withLine } from "../../ui/widgets/Log";
import { hopsOf } from "./hops";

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
  const taken = hopsOf(position, move).flatMap((hop) => hop.taken ?? []);
  const [from, to] = path as [Point, Point];
  if (taken.length === 0) return t().spoken.step({ piece, from, to });
  const landings = inOrder(path.slice(1));
  return t().spoken.capture({ piece, from, landings, taken: taken.join(", ") });
}

/** Where each side's pieces stand. */
export function wordPosition(position: string): string {
  const { pieces } = inspect(position);
  return SIDES.map((side) => {
    const points = POINTS.filter((point) => pieces[point] === side);
    const name = t().sides[side];
    if (points.length === 0) return t().spoken.emptySide({ side: name });
    return t().spoken.side({ side: name, count: points.length, points: points.join(", ") });
  }).join(" ");
}
