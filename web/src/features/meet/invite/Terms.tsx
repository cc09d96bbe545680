// What game an invitation is to: its clock, its sides and whether it is rated.

import { inviteText } from "virtual:text/invite";
import type { VNode } from "preact";
import { me } from "../../../domain/player/session";
import { t } from "../../../platform/language/catalogue";
import { Icon } from "../../../ui/widgets/Icon";
import type { Attendance } from "./attendance";

export function Terms({ invitation, hosting }: Pick<Attendance, "invitation" | "hosting">): VNode {
  const words = t().invitation;
  const { minutes, rated, to } = invitation;

  function wordRating(): string {
    if (to) return rated ? words.rated : inviteText().challenge.friendly;
    if (!rated) return words.unrated;
    // Who will take up a link is not known yet.
    if (hosting) return inviteText().ratedIf;
    return me.value?.guest === false && !me.value.computer ? words.rated : words.unrated;
  }

  return (
    <ul class="terms">
      <li>
        <Icon name="clock" />
        {words.minutes({ count: minutes })}
      </li>
      <li>
        <Icon name="flip" />
        {inviteText().sides}
      </li>
      <li>
        <Icon name="trophy" />
        {wordRating()}
      </li>
    </ul>
  );
}
