// Most people learnt the game with optional captures, so each way in says that here they are not.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import "./activity.css";

export function HouseRule(): VNode {
  const { text, link } = t().houseRule;
  return (
    <p class="house-rule">
      {text} <a href={addresses.lessons}>{link}</a>
    </p>
  );
}
