// Gives what release 0.1.0 stored to its owners. That release knew one player at a time.

import { changeRoster, type Member, newKey } from "../../platform/storage/roster";
import { fieldsOf, type Key, recall, remember } from "../../platform/storage/storage";

export function openEarlierStorage(): void {
  // The one game on the device could be of either kind.
  const game = recall("local-game", "");
  if (String(fieldsOf(game).opponent).startsWith("zen-")) {
    remember("zen-game", game, "");
    remember("local-game", null, "");
  }

  // Its `found` is left out: the owner was given a copy of that on signing in.
  const { owner, unsent } = fieldsOf(recall("progress", ""));
  if (!unsent) return;
  const absent = Object.entries(Object(unsent)).map(([id, parts]): Member => {
    const key = newKey();
    for (const [name, part] of Object.entries(Object(parts))) {
      remember(name as Key, JSON.stringify(part), key);
    }
    return { key, slot: null, away: true, known: { id, name: "", guest: false } };
  });
  const { id, guest } = Object(owner);
  const name = String(fieldsOf(recall("face", "")).owner ?? "");
  const known = typeof id === "string" ? { id, name, guest: guest === true } : undefined;
  changeRoster((members) => [
    ...members.map((one) => (one.key === "" && !one.known ? { ...one, known } : one)),
    ...absent,
  ]);
  remember("progress", null, "");
}
