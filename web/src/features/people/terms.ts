// Whether the visitor can challenge a player, and whether the game can be rated.

import type { Contact, Me } from "../../platform/api/types";

export type Obstacle = "yourself" | "blocked" | "account" | "guest" | "refused";

/** Why a challenge would be refused. The server says only whether, so as not to reveal a block. */
export function obstacleTo(contact: Contact, me: Me | null): Obstacle | null {
  if (contact.name === me?.name) return "yourself";
  if (contact.blocked) return "blocked";
  if (contact.challengeable) return null;
  if (contact.computer || hasPlayed(contact)) return "refused";
  if (contact.guest) return "guest";
  return !me || me.guest ? "account" : "refused";
}

/** Whether to offer a challenge: it would be taken, or an account is all that it lacks. */
export function mayChallenge(contact: Contact, me: Me | null): boolean {
  return [null, "account"].includes(obstacleTo(contact, me));
}

/** What keeps a game between the two from being rated. A stranger would play as a guest. */
export function whyUnrated(contact: Contact, me: Me | null): "pupil" | "computer" | "guest" | null {
  if (me?.pupil) return "pupil";
  if (contact.computer || me?.computer) return "computer";
  return contact.guest || !me || me.guest ? "guest" : null;
}

export function hasPlayed({ score }: Contact): boolean {
  return score.wins + score.draws + score.losses > 0;
}
