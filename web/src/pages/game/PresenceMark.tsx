// Whether a player has the game open.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { serverAway } from "../../api/connection";
import type { Side } from "../../board/geometry";
import { t } from "../../i18n/catalogue";
import { labelledName } from "../../widgets/PlayerName";
import type { LiveProps } from "./props";

export function PresenceMark({ view, live, side }: LiveProps & { side: Side }): VNode | null {
  const connected = live.presence[side].value;
  const wasAway = useRef(false);
  const words = t().presence;

  useEffect(() => {
    if (connected === null) return;
    const name = labelledName(live.players.value[side]);
    if (connected === false) view.say(words.left(name));
    else if (wasAway.current) view.say(words.returned(name));
    wasAway.current = connected === false;
  }, [connected]);

  // A page that is cut off itself knows nothing of the other.
  if (connected === null || serverAway.value) return null;
  return (
    <span class={`connection ${connected ? "" : "away"}`}>
      <span class={connected ? "unseen" : ""}>{connected ? words.connected : words.away}</span>
    </span>
  );
}
