// The address of a profile. A browser keeps and shares addresses, so none has a pupil's real name.

import { addresses } from "../../platform/navigation/addresses";
import { player } from "../../platform/storage/roster";
import { checksumOf } from "./progress/checksum";

/** What stands for a name in this player's addresses. A pupil's means nothing to anybody else. */
export function profileKey(name: string): string {
  const { known } = player.value;
  if (!known?.pupil) return name;
  return name === known.name ? "~me" : `~${checksumOf(known.id + name)}`;
}

export function profileAddress(name: string): string {
  return addresses.player(profileKey(name));
}
