// The two sides of a game, by their players' names where those are known.

import type { VNode } from "preact";
import { SIDES, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { PlayerName } from "../../ui/widgets/PlayerName";
import type { Players } from "./public/studied";

export function SideName({ side, players }: { side: Side; players: Players }): VNode {
  return (
    <span class="study-player">
      <i class={`token ${side}`} role="img" aria-label={t().sides[side]} />
      <PlayerName {...(players[side] ?? { name: t().sides[side] })} />
    </span>
  );
}

export function PlayerNames({ players }: { players: Players }): VNode {
  return (
    <span class="study-players">
      {SIDES.map((side) => (
        <SideName key={side} side={side} players={players} />
      ))}
    </span>
  );
}
