// A player's name and what a game did to their rating. A computer is named only through here.

import type { VNode } from "preact";
import { levelOf, RECORD_NAMES } from "../../platform/api/levels";
import type { Zen } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";

/** A game's seat fits this, so `<PlayerName {...seat} />` is enough. */
interface Named {
  name: string;
  /** What the player is called in a tournament, if that is not their name. */
  alias?: string | undefined;
  computer?: boolean;
  deleted?: boolean;
  level?: string | null;
}

/** The name as the reader should see it: the server names Zen, guests and the deleted in English. */
export function wordName({ name: own, alias, deleted, level }: Named): string {
  const name = alias ?? own;
  const known = levelOf(level);
  if (known) return t().lobby.zen.names[known];
  if (deleted) return t().names.deleted;
  // No account's name can hold a #.
  const digits = name.match(/^Guest #(\d+)$/)?.[1];
  return digits ? t().names.guest({ digits: t().digits(digits) }) : name;
}

/** The name for a sentence or a screen reader, where a computer's label cannot be a badge. */
export function labelledName(player: Named): string {
  return player.computer ? `${wordName(player)} (${t().computer})` : wordName(player);
}

export function PlayerName(player: Named): VNode {
  return (
    <span class="player-name">
      <bdi translate={false}>{wordName(player)}</bdi>{" "}
      {player.computer && <span class="badge">{t().computer}</span>}
    </span>
  );
}

export function LevelName({ level }: { level: Zen }): VNode {
  return <PlayerName name={RECORD_NAMES[level]} level={level} computer />;
}

export function RatingChange({ change }: { change: number | null | undefined }): VNode | null {
  if (typeof change !== "number") return null;
  const direction = change > 0 ? "up" : change < 0 ? "down" : "";
  return <b class={`rating-change ${direction}`}>{t().signed(change)}</b>;
}
