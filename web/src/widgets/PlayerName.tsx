// A player's name and what a game did to their rating. Zen's name is never shown but through here.

import type { VNode } from "preact";
import { t } from "../i18n/catalogue";

export function PlayerName({ name, computer }: { name: string; computer: boolean }): VNode {
  return (
    <span class="player-name">
      <bdi>{name}</bdi> {computer && <span class="badge">{t().computer}</span>}
    </span>
  );
}

export function RatingChange({ change }: { change: number | null | undefined }): VNode | null {
  if (typeof change !== "number") return null;
  const direction = change > 0 ? "up" : change < 0 ? "down" : "";
  return <b class={`rating-change ${direction}`}>{t().signed(change)}</b>;
}
