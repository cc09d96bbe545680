// The players who share this device, and which of them this page is for.

import { computed, signal } from "@preact/signals";
import { currentKey, fieldsOf, OWNER, recall, remember } from "./storage";
import { FORMAT, listOf } from "./stored";

/** One of the device's players. They need have no name, and the server need not know of them. */
export interface Member {
  /** Marks what is stored for them. */
  key: string;
  /** Names the cookie that signs them in. It is null once they have left and are signed out. */
  slot: string | null;
  nickname?: string | undefined;
  /** Who they were when the server last spoke. */
  known?: Known | undefined;
  /** An account's answer to whether it stays on the device for others to see, and to switch to. */
  stays?: boolean | undefined;
  /** An account that has been signed out. What it had not sent waits for its return. */
  away?: boolean | undefined;
  /** They came in by a tap, and the server has yet to say whether that is enough for them. */
  tapped?: boolean | undefined;
  /** When a pupil last had the device, in milliseconds since 1970. */
  usedAt?: number;
}

export interface Known {
  id: string;
  name: string;
  guest: boolean;
  staff?: boolean;
  /** The name of their class, which is null once they are released from it. */
  pupil?: { class: string | null };
}

/** Its cookie is the one that a request gets if it names no player. */
export const FIRST_SLOT = "0";

const FIRST: Member = { key: "", slot: FIRST_SLOT };

export const roster = signal(readRoster());

/** A page whose player has been removed is about to be loaded again, and must not act as another. */
const REMOVED: Member = { key: OWNER, slot: null, away: true };

export const player = computed(() => roster.value.find(({ key }) => key === OWNER) ?? REMOVED);

/** Those who can be switched to, this page's player among them. */
export const listed = computed(() => roster.value.filter(({ away, stays }) => !away || stays));

export function readRoster(): Member[] {
  const members = listOf(fieldsOf(recall("players")).members).filter(isMember);
  // With a damaged list, the page's own player still has what is stored for them.
  return members.length > 0 ? members : [{ ...FIRST, key: currentKey() }];
}

function isMember(fields: unknown): fields is Member {
  const { key, slot, nickname = "", known } = Object(fields);
  const texts = [key, slot ?? "", nickname, ...(known ? [known.id, known.name] : [])];
  return texts.every((text) => typeof text === "string");
}

/** Changes the list as it is stored now, since another tab may have changed it. */
export function changeRoster(
  change: (members: Member[]) => Member[],
  current: string = currentKey(),
): void {
  const members = change(recall("players") ? readRoster() : roster.peek());
  remember("players", JSON.stringify({ format: FORMAT, current, members }));
  roster.value = members;
}

export function changeMember(key: string, fields: Partial<Member>): void {
  changeRoster((members) => members.map((one) => (one.key === key ? { ...one, ...fields } : one)));
}

export function newKey(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, "0");
}

export function isPupil({ known }: Partial<Member> = player.value): boolean {
  return Boolean(known?.pupil);
}

/** A pupil counts as having one: what is theirs never becomes anybody else's. */
export function hasAccount({ known }: Member): boolean {
  return known?.guest === false;
}
