// Says "computer" once for the list that follows it. A screen reader still hears it on each row.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import "./all-computers.css";

/** `rows` says of each row whether it is a computer. */
export function AllComputers({ rows }: { rows: readonly unknown[] }): VNode | null {
  if (rows.length < 2 || !rows.every(Boolean)) return null;
  return (
    <p class="all-computers">
      <span class="badge">{t().allComputers}</span>
    </p>
  );
}
