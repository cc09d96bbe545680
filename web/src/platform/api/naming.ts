// How a request names the player that it is for, so that it is never carried out as another.

import { type Member, player } from "../storage/roster";

export const PLAYER_HEADER = "Guti-Player";

/** No cookie has it, so a page whose player has left speaks for nobody. */
const NO_SLOT = "none";

/** The member's cookie, whoever it signs in. */
export function slotOf({ slot }: Member = player.peek()): string {
  return slot ?? NO_SLOT;
}

/** The member's cookie, provided that it still signs in the same player. */
export function named(member: Member = player.peek()): string {
  return member.known ? `${slotOf(member)}.${member.known.id}` : slotOf(member);
}
