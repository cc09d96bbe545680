// Sentences that hold moves.

import type { VNode } from "preact";

/** The text, with no line broken at the hyphen of a step. */
export function withWholeSteps(text: string): (VNode | string)[] {
  return text.split(/([a-e]\d-[a-e]\d)/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} class="whole-step">
        {part}
      </span>
    ) : (
      part
    ),
  );
}
