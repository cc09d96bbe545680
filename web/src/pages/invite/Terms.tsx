// What game an invitation is to: its clock, its sides and whether it is rated.

import type { VNode } from "preact";
import { t } from "../../i18n/catalogue";
import { Icon } from "../../widgets/Icon";

interface TermsProps {
  minutes: number;
  rating: "rated" | "unrated" | "ratedIf";
}

export function Terms({ minutes, rating }: TermsProps): VNode {
  const words = t().invitation;
  return (
    <ul class="terms">
      <li>
        <Icon name="clock" />
        {words.minutes(minutes)}
      </li>
      <li>
        <Icon name="flip" />
        {words.sides}
      </li>
      <li>
        <Icon name="trophy" />
        {words[rating]}
      </li>
    </ul>
  );
}
