// The sign that marks a mistake, a slip or a good move.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import type { Mark } from "./review";

const SIGNS: Record<Mark, string> = { mistake: "?", slip: "?!", good: "!" };

export function MarkSign({ mark }: { mark: Mark }): VNode {
  return (
    <b class={`mark-sign ${mark}`} role="img" aria-label={studyText().review[mark]}>
      {SIGNS[mark]}
    </b>
  );
}
