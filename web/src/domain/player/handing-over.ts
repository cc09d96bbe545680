// Passing the device from one of its players to another.
//
// The page is loaded afresh for the next player, so nothing of the last can be left in its memory.

import { listenTo } from "../../platform/device/events";
import {
  changeRoster,
  FIRST_SLOT,
  type Member,
  newKey,
  readRoster,
  roster,
} from "../../platform/storage/roster";
import { currentKey, OWNER, recall, remember } from "../../platform/storage/storage";

let isGoing = false;

/** Whether this page's player has gone, and the next page is on its way. */
export function hasHandedOver(): boolean {
  return isGoing || currentKey() !== OWNER;
}

interface Handover {
  /** What becomes of this page's player. With null they are taken off the device. */
  leaving: Partial<Member> | null;
  /** One of the device's players, or what is known of a new one. */
  next: Partial<Member>;
  /** Where the next player begins. */
  address?: string;
  /** A new player's language. They must be able to read the page, so it is as a rule the same. */
  language?: string | null;
}

export function handOver({
  leaving,
  next,
  address,
  language = recall("language"),
}: Handover): void {
  if (hasHandedOver()) return;
  isGoing = true;
  const key = next.key ?? newKey();
  const isNew = !roster.peek().some((one) => one.key === key);
  changeRoster((before) => {
    const members = before.flatMap((one) => {
      if (one.key === OWNER) return leaving ? { ...one, ...leaving } : [];
      return one.key === key ? { ...one, ...next } : one;
    });
    if (!isNew) return members;
    const slot = members.some((one) => one.slot === FIRST_SLOT) ? key : FIRST_SLOT;
    return [...members, { slot, ...next, key }];
  }, key);
  // With storage full, the next page would find the same player, and hand over again without end.
  if (recall("players") && currentKey() !== key) return;
  if (isNew) remember("language", language, key);
  // Going to the page's own address loads nothing if that has a fragment.
  if (address && address !== location.href) location.replace(address);
  else location.reload();
}

/** Has this tab follow the others. One that was asleep, or in the history, has heard nothing. */
export function followHandovers(): void {
  function follow(): void {
    if (currentKey() !== OWNER && !isGoing) location.reload();
    else if (recall("players")) roster.value = readRoster();
  }
  listenTo(
    [window, "storage", follow],
    [window, "pageshow", follow],
    [document, "visibilitychange", follow],
  );
}
