// Whether a player has the game open.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { serverAway } from "../../../platform/api/connection";
import type { Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { labelledName } from "../../../ui/widgets/PlayerName";
import type { LiveProps } from "./props";

export function PresenceMark({ view, live, side }: LiveProps & { side: Side }): VNode | null {
  const connected = live.presence[side].value;
  const wasAway = useRef(false);
  const words = t().presence;

  useEffect(() => {
    if (connected === null) return;
    const name = labelledName(live.players.value[side]);
    if (connected === false) view.say(words.left({ name }));
    else if (wasAway.current) view.say(words.returned({ name }));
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
