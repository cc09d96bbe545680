// What is offered while the pen is in hand: how to draw, the colours, and a way to wipe the board.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import type { Explorer } from "./explorer";
import { COLOURS, type Pen } from "./pen";

export function PenCase({ explorer, pen }: { explorer: Explorer; pen: Pen }): VNode {
  const words = studyText().pen;
  return (
    <div class="pen-case">
      <p class="muted">{words.how}</p>
      <fieldset class="inks" aria-label={words.colour}>
        {COLOURS.map((colour) => (
          <input
            key={colour}
            type="radio"
            name="ink"
            data-ink={colour}
            aria-label={words.colours[colour]}
            checked={colour === pen.colour.value}
            onChange={() => (pen.colour.value = colour)}
          />
        ))}
      </fieldset>
      <button
        type="button"
        class="button small"
        disabled={explorer.branch.value.shapes.length === 0}
        onClick={() => explorer.annotate({ shapes: [] })}
      >
        {studyText().setUp.clear}
      </button>
      <button type="button" class="button small primary" onClick={pen.toggle}>
        {studyText().analysis.done}
      </button>
    </div>
  );
}
