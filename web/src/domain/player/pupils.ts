// Pupils among the device's players: signing one in by their card, and making room for them.

import { answerOf, api } from "../../platform/api/client";
import { PLAYER_HEADER, slotOf } from "../../platform/api/naming";
import type { Me } from "../../platform/api/types";
import {
  changeMember,
  changeRoster,
  isPupil,
  listed,
  type Member,
  newKey,
  roster,
} from "../../platform/storage/roster";
import { OWNER, recall, remember } from "../../platform/storage/storage";
import { storeChoice, storedChoice } from "./face/choice";
import { knownOf } from "./recognition";
import { hasUnsent } from "./unsent";

/** A class of forty with five phones needs eight, and a child can still find their tile. */
export const MOST_PUPILS = 8;

/**
 * Makes the card's pupil one of the device's players, without switching to them. The sign-in goes
 * to a slot of its own, so whoever has the device is not touched, whatever the code turns out to be.
 */
export async function signInByCard(code: string): Promise<Member> {
  const slot = newKey();
  const headers = { [PLAYER_HEADER]: slot };
  return admit(await answerOf(api.POST("/sign-in/code", { headers, body: { code } })), slot);
}

function admit(pupil: Me, slot: string): Member {
  const before = roster.peek().find(({ known }) => known?.id === pupil.id);
  // This page's requests name its slot, so its own player keeps that.
  const [kept, spare] = before?.key === OWNER ? [before.slot, slot] : [slot, before?.slot];
  const member = {
    key: before?.key ?? slot,
    slot: kept,
    known: knownOf(pupil),
    usedAt: Date.now(),
  };
  changeRoster((members) => [
    ...members.map((one) => (one.key === member.key ? member : one)),
    ...(members.some((one) => one.key === member.key) ? [] : [member]),
    // It stays on the list until it has been signed out, so that no new player is given its cookie.
    ...(spare ? [{ key: newKey(), slot: spare, away: true }] : []),
  ]);
  if (!recall("language", member.key)) remember("language", recall("language"), member.key);
  if (!storedChoice(member.key).face) {
    storeChoice({ face: pupil.face ?? null, owner: pupil.name, unsent: false }, member.key);
  }
  makeRoom(member);
  return member;
}

/** Those go who have been away longest, and last any whose work is unsent. A card brings them back. */
function makeRoom(newcomer: Member): void {
  const pupils = listed.peek().filter((one) => isPupil(one));
  const leaving = pupils
    .filter(({ key }) => key !== OWNER && key !== newcomer.key)
    .sort((one, other) => (one.usedAt ?? 0) - (other.usedAt ?? 0))
    .sort((one, other) => Number(hasUnsent(one)) - Number(hasUnsent(other)))
    .slice(0, Math.max(pupils.length - MOST_PUPILS, 0));
  for (const { key } of leaving) changeMember(key, { away: true });
}

/** Takes the other pupils off the list whose card was replaced, or whose class was deleted. */
export async function dropEndedPupils(): Promise<void> {
  for (const member of listed.peek().filter((one) => isPupil(one) && one.key !== OWNER)) {
    const headers = { [PLAYER_HEADER]: slotOf(member) };
    const { me } = await answerOf(api.GET("/session", { headers }));
    const isSame = ({ key, slot }: Member): boolean => key === member.key && slot === member.slot;
    if (!me && roster.peek().some(isSame)) changeMember(member.key, { away: true, slot: null });
  }
}
