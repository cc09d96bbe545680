// What one of the device's players is called on it.

import { hasAccount, type Member } from "../../platform/storage/roster";
import { wordName } from "../../ui/widgets/PlayerName";

/** An account's name, or else a nickname, or else a guest's number. */
export function memberName(member: Member): string | undefined {
  const { known, nickname } = member;
  if (known?.pupil) return known.name;
  if (nickname && !hasAccount(member)) return nickname;
  return known?.name ? wordName(known) : undefined;
}
