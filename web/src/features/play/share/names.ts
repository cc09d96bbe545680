// What a picture, which anybody may come to see, calls a player.

import type { Player } from "../../../domain/game/source";
import type { Me } from "../../../platform/api/types";
import { hasAccount, isPupil, type Member } from "../../../platform/storage/roster";
import { wordName } from "../../../ui/widgets/PlayerName";

/** The sharer's own account or nickname. A guest's number is no name, and a pupil's is private. */
export function ownName(member: Member, me?: Me | null): string | undefined {
  if (isPupil(member)) return undefined;
  return hasAccount(member) ? member.known?.name : (member.nickname ?? me?.nickname ?? undefined);
}

/** Only a name that is public anyway, which what a tournament calls a player is not. */
export function publicName(player: Player): string | undefined {
  const isPrivate = player.guest || player.pupil || player.deleted;
  return isPrivate ? undefined : wordName({ ...player, alias: undefined });
}
