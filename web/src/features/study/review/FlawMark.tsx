// The sign that marks a mistake or a slip.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import type { Flaw } from "./review";

const SIGNS: Record<Flaw, string> = { mistake: "?", slip: "?!" };

export function FlawMark({ flaw }: { flaw: Flaw }): VNode {
  return (
    <b class={`flaw ${flaw}`} role="img" aria-label={studyText().review[flaw]}>
      {SIGNS[flaw]}
    </b>
  );
}
