// What the server's word on who is signed in means for this page's player.

import type { Me } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import {
  changeMember,
  hasAccount,
  isPupil,
  type Known,
  player,
} from "../../platform/storage/roster";
import { OWNER, rememberForTab } from "../../platform/storage/storage";
import { handOver, hasHandedOver } from "./handing-over";

/**
 * A nameless player or a guest becomes whoever signs in for them, which the forms allow only after
 * asking. An account never becomes anybody else: when its sign-in ends, it leaves with all that is
 * its own. Returns false if it has.
 */
export function recognise(me: Me | null): boolean {
  if (hasHandedOver()) return false;
  const before = player.peek();
  if (hasAccount(before) && before.known?.id !== me?.id) {
    const leaving = { away: true, stays: false, slot: null };
    const next = { slot: before.slot };
    if (!me && isPupil(before)) handOver({ leaving, next, address: `${addresses.card}?ended` });
    else {
      if (!me) rememberForTab("signed-out", "true");
      handOver({ leaving, next });
    }
    return false;
  }
  // They were made staff since they last had the device, and staff always give their password.
  if (me?.staff && before.tapped) {
    rememberForTab("signed-out", "true");
    handOver({ leaving: { away: true, known: knownOf(me) }, next: {} });
    return false;
  }
  const known = me ? knownOf(me) : undefined;
  if (before.tapped || JSON.stringify(known) !== JSON.stringify(before.known)) {
    changeMember(OWNER, { known, tapped: undefined });
  }
  return true;
}

export function knownOf({ id, name, guest, staff, pupil }: Me): Known {
  const known = { id, name, guest, staff: Boolean(staff) };
  return pupil ? { ...known, pupil: { class: pupil.class?.name ?? null } } : known;
}
