// The sign that marks a mistake or a slip.

import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import type { Flaw } from "./review";

const SIGNS: Record<Flaw, string> = { mistake: "?", slip: "?!" };

export function FlawMark({ flaw }: { flaw: Flaw }): VNode {
  return (
    <b class={`flaw ${flaw}`} role="img" aria-label={t().review[flaw]}>
      {SIGNS[flaw]}
    </b>
  );
}
