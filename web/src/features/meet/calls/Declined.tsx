// Tells a challenger who has gone on to something else that the answer was no.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../../../domain/activity/invitation";
import { me } from "../../../domain/player/session";
import { retry } from "../../../platform/api/retry";
import type { Invitation } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { path } from "../../../platform/navigation/router";
import { IconButton } from "../../../ui/widgets/Icon";
import { labelledName } from "../../../ui/widgets/PlayerName";

export function Declined(): VNode | null {
  const open = me.value?.invitation?.to ? me.value.invitation.id : null;
  const [by, setBy] = useState<Invitation["to"]>();
  // `me` says only that the challenge has closed, and its own page tells of a no by itself.
  useEffect(() => {
    if (!open) return;
    setBy(undefined);
    return () => {
      if (path.peek() === addresses.invitation(open)) return;
      retry(() => fetchInvitation(open)).then(
        ({ declined, to }) => declined && setBy(to),
        () => undefined,
      );
    };
  }, [open]);
  if (!by) return null;
  return (
    <div class="toast call">
      <p>{seekingText().challenges.declinedBy({ name: labelledName(by) })}</p>
      <IconButton icon="close" label={t().site.close} onClick={() => setBy(undefined)} />
    </div>
  );
}
