// The ways to the pages on who runs the site, and on what it stores.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";

export function SmallPrint(): VNode {
  return (
    <p class="small-print">
      <a href={addresses.about}>{t().site.about}</a>
      <a href={addresses.privacy}>{t().site.privacy}</a>
    </p>
  );
}
