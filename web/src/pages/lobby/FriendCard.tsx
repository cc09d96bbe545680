// Invites a friend, or goes back to the invitation that is open.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { becomeGuest, me } from "../../account/session";
import { serverAway } from "../../api/connection";
import type { Invitation, Minutes } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { createInvitation, fetchInvitation } from "../../lobby/invitation";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useAction } from "../../widgets/action";
import { Confirm } from "../../widgets/Confirm";
import { Alert } from "../../widgets/Notice";
import { Roundel, Row } from "./Row";

export function FriendCard({ minutes }: { minutes: Minutes }): VNode {
  const { friend, needsNetwork } = t().lobby;
  const action = useAction();
  /** An open invitation for other minutes. Its link may have been sent, so the host is asked. */
  const [clash, setClash] = useState<Invitation>();
  const text = me.value?.invitation ? friend.openText : friend.text;

  const show = ({ id }: Invitation): void => go(addresses.invitation(id));

  async function create(): Promise<void> {
    setClash(undefined);
    show(await createInvitation(minutes));
  }

  async function invite(): Promise<void> {
    // `me` may have been unknown so far.
    const { invitation } = await becomeGuest();
    if (!invitation) return create();
    const open = await fetchInvitation(invitation.id);
    if (open.minutes === minutes) show(open);
    else setClash(open);
  }

  return (
    <div class="card way">
      <Row
        art={<Roundel icon="share" />}
        title={me.value?.invitation ? friend.open : friend.title}
        text={serverAway.value ? needsNetwork : text}
        disabled={serverAway.value}
        onClick={() => action.run(invite)}
      />
      <Alert failure={action.failure} />
      {clash && (
        <Confirm
          words={{
            title: friend.clash(clash.minutes),
            text: friend.clashText,
            yes: friend.replace(minutes),
            no: friend.keep(clash.minutes),
          }}
          onYes={() => action.run(create)}
          onNo={() => show(clash)}
          onClose={() => setClash(undefined)}
        />
      )}
    </div>
  );
}
