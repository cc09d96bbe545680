// Whose progress the device holds, and what becomes of it when somebody else takes the phone.

import type { Me } from "../../../platform/api/types";
import { remember } from "../../../platform/storage/storage";
import { type Fields, stored } from "../../../platform/storage/stored";
import { checksumOf } from "./checksum";
import { mergeParts, type Parts, partsOnDevice, putOnDevice } from "./parts";

type Player = Pick<Me, "id" | "guest">;

interface Ownership {
  /** Null for a stranger. */
  owner: Player | null;
  /** The checksum of the owner's parts when the server last had them all. */
  saved: string;
  /** What accounts had not yet sent when they left, by id. Nobody else sees it. */
  unsent: Record<string, Parts>;
  /** What a stranger or a guest had done here before the owner's account signed in. */
  found: Parts;
}

interface Holding {
  ownership: Ownership;
  parts: Parts;
}

const ownership = stored("progress", readOwnership);

function readOwnership({ owner, saved, unsent, found }: Fields): Ownership {
  const { id, guest } = Object(owner);
  const left = Object.entries(Object(unsent)).map(([player, parts]) => [player, Object(parts)]);
  return {
    owner: typeof id === "string" ? { id, guest: guest === true } : null,
    saved: typeof saved === "string" ? saved : "",
    unsent: Object.fromEntries(left),
    found: Object(found),
  };
}

/**
 * The device in the hands of `next`. An account's progress leaves with it. A stranger's or a guest's
 * has no other home, so it joins that of whoever comes next. That may be a friend who has borrowed
 * the phone, so it is still there when they leave.
 */
function handedOver({ ownership: before, parts }: Holding, next: Player | null): Holding {
  const { owner } = before;
  if (owner?.id === next?.id) return { ownership: { ...before, owner: next }, parts };

  const unsent = { ...before.unsent };
  const isLeaving = owner !== null && !owner.guest;
  if (isLeaving && hasUnsent(before, parts)) unsent[owner.id] = parts;
  const returned = (next && unsent[next.id]) ?? {};
  if (next) delete unsent[next.id];
  const found = isLeaving ? before.found : parts;
  return {
    ownership: { owner: next, saved: "", unsent, found: next && !next.guest ? found : {} },
    parts: mergeParts(found, returned),
  };
}

function hasUnsent({ saved }: Ownership, parts: Parts): boolean {
  return Object.keys(parts).length > 0 && saved !== checksumOf(JSON.stringify(parts));
}

export function ownerId(): string | undefined {
  return ownership.latest().owner?.id;
}

/** Whether the device has progress that the server may lack. */
export function isSaveDue(): boolean {
  return hasUnsent(ownership.latest(), partsOnDevice());
}

export function noteSaved(parts: Parts): void {
  ownership.update((before) => ({ ...before, saved: checksumOf(JSON.stringify(parts)) }));
}

/** Makes the device's progress that of this player, or of a stranger. */
export function handOver(player: Player | null): void {
  const before = ownership.latest();
  if (before.owner?.id === player?.id && before.owner?.guest === player?.guest) return;
  const next = player && { id: player.id, guest: player.guest };
  const after = handedOver({ ownership: before, parts: partsOnDevice() }, next);
  // This goes first, so that another tab never takes emptied parts for the owner's.
  ownership.update(() => after.ownership);
  putOnDevice(after.parts);
  if (before.owner?.guest === false) remember("zen-level", null);
}

/** Leaves nothing on the device of the player who was deleted on it. */
export function eraseProgress(id: string): void {
  ownership.update(({ unsent: { [id]: _, ...unsent } }) => readOwnership({ unsent }));
  putOnDevice({});
  remember("local-game", null);
  remember("zen-level", null);
}
