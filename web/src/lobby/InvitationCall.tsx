// Tells a host who has wandered off to another page that their friend has come.

import type { VNode } from "preact";
import { me } from "../account/session";
import { t } from "../i18n/catalogue";
import { addresses } from "../shell/addresses";
import { path } from "../shell/router";
import { wordName } from "../widgets/PlayerName";

export function InvitationCall(): VNode | null {
  const invitation = me.value?.invitation;
  if (!invitation?.friend) return null;
  const address = addresses.invitation(invitation.id);
  if (path.value === address) return null;
  return (
    <p class="toast">
      {t().invitation.call(wordName({ name: invitation.friend }))}
      <a class="button primary small" href={address}>
        {t().invitation.join}
      </a>
    </p>
  );
}
