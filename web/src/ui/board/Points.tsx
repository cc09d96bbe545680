// The board's buttons, one on each point. They are a single tab stop, crossed with the arrow keys.

import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { type Pieces, type Point, placeOf, type Side, styleAt } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { either } from "../../platform/language/lists";
import type { Controls, Input } from "./input";
import { pointAfterKey, rowsOf } from "./keyboard";

/** As in `board.css`. */
const TOUCH_SIZE = 0.9;

interface PointsProps {
  pieces: Pieces;
  bottom: Side;
  selected: Point | undefined;
  lit: readonly Point[];
  hinted: readonly Point[];
  controls: Controls;
  input: Input;
}

export function Points(props: PointsProps): VNode {
  const { pieces, bottom, selected, lit, hinted, controls, input } = props;
  const [cursor, setCursor] = useState<Point>("c5");
  const help = useId();
  const points = useMemo(() => rowsOf(bottom).flat(), [bottom]);
  const ways = controls.ways?.value;
  const words = t().board;

  function nameOf(point: Point): string {
    const piece = pieces[point];
    const landings = ways?.from[point];
    const parts = [point, piece ? words.pieces[piece] : words.empty];
    const wordWays = ways?.capture ? words.mustJump : words.canStep;
    if (landings) parts.push(wordWays({ landings: either(landings) }));
    else if (!piece && lit.includes(point)) parts.push(words.landing);
    if (hinted.includes(point)) parts.push(words.hinted);
    return parts.join(", ");
  }

  function onKeyDown(event: KeyboardEvent): void {
    input.noteKey();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") controls.backOut?.();
    const to = pointAfterKey(event.key, cursor, bottom);
    if (!to) return;
    // Elsewhere on a page, the same keys scroll it or step through the moves.
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as Element).querySelector<HTMLElement>(`[data-point=${to}]`)?.focus();
  }

  // The role makes a screen reader pass the arrow keys on.
  return (
    <div
      class="layer points"
      role="application"
      aria-label={words.points}
      aria-describedby={help}
      onKeyDown={onKeyDown}
    >
      <p id={help} hidden>
        {words.keys}
      </p>
      {points.map((point) => (
        <button
          key={point}
          type="button"
          class="spot touch"
          style={styleAt(placeOf(point, bottom), TOUCH_SIZE)}
          tabIndex={point === cursor ? 0 : -1}
          aria-label={nameOf(point)}
          aria-pressed={point === selected || undefined}
          data-point={point}
          data-piece={pieces[point]}
          data-lit={lit.includes(point) || undefined}
          onFocus={() => setCursor(point)}
          {...input.handlers}
        />
      ))}
    </div>
  );
}
