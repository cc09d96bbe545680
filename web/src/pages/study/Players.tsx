// The two sides of a game, by their players' names where those are known.

import type { VNode } from "preact";
import { SIDES, type Side } from "../../board/geometry";
import { t } from "../../i18n/catalogue";
import { PlayerName } from "../../widgets/PlayerName";

export type Names = Partial<Record<Side, Parameters<typeof PlayerName>[0]>>;

export function Player({ side, names }: { side: Side; names: Names }): VNode {
  return (
    <span class="study-player">
      <i class={`token ${side}`} role="img" aria-label={t().sides[side]} />
      <PlayerName {...(names[side] ?? { name: t().sides[side] })} />
    </span>
  );
}

export function Players({ names }: { names: Names }): VNode {
  return (
    <span class="study-players">
      {SIDES.map((side) => (
        <Player key={side} side={side} names={names} />
      ))}
    </span>
  );
}
