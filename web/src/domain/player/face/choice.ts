// Whose face the device remembers, and what becomes of it when the visitor changes.

import { fieldsOf, OWNER, recall, remember } from "../../../platform/storage/storage";

export interface Choice {
  face: string | null;
  /** The name of the player who was signed in. Null for a stranger. */
  owner: string | null;
  /** Whether the server has still to hear of it. */
  unsent: boolean;
}

export function readChoice({ face, owner, unsent }: Record<string, unknown>): Choice {
  return {
    face: typeof face === "string" ? face : null,
    owner: typeof owner === "string" ? owner : null,
    unsent: unsent === true,
  };
}

/** What is stored for this page's player, or for another of the device's. */
export function storedChoice(key: string = OWNER): Choice {
  return readChoice(fieldsOf(recall("face", key)));
}

export function storeChoice(choice: Choice, key: string = OWNER): void {
  remember(
    "face",
    choice.face || choice.owner ? JSON.stringify({ format: 1, ...choice }) : null,
    key,
  );
}

/** The choice that stands once the server has said who is here. */
export function reconcile(kept: Choice, me: { name: string; face?: string | null } | null): Choice {
  const [owner, face] = [me?.name ?? null, me?.face ?? null];
  // A stranger's choice goes with them into a new account, but replaces nobody's face.
  const isTheirs = kept.owner === owner || (kept.owner === null && face === null);
  const unsent = isTheirs && kept.unsent && kept.face !== face;
  return { face: unsent ? kept.face : face, owner, unsent };
}
