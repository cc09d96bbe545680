// The level, the side and the clock for a game against Zen, and the button that starts it.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { choices } from "../../../domain/activity/choices";
import { DeviceClock } from "../../../domain/activity/DeviceClock";
import { ladder } from "../../../domain/player/progress/ladder";
import { playZen } from "../../../domain/zen/start";
import { suggestedLevel } from "../../../domain/zen/suggestion";
import { levelOf } from "../../../platform/api/levels";
import type { Zen } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { recall, remember } from "../../../platform/storage/storage";
import { SideChoice } from "../../../ui/widgets/SideChoice";
import { LevelChoice } from "../../zen/public/LevelChoice";

export function ZenOptions(): VNode {
  const suggested = suggestedLevel(ladder.current.value);
  const [chosen, setChosen] = useState(() => levelOf(recall("zen-level")));
  const opponent = chosen ?? suggested;
  const side = choices.zenSide.value;
  const panel = useRef<HTMLDivElement>(null);

  // On a small phone the options open partly below the screen.
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);

  function choose(level: Zen): void {
    setChosen(level);
    // Whoever takes the suggestion goes on following it.
    remember("zen-level", level === suggested ? null : level);
  }

  return (
    <div ref={panel} class="zen-options">
      <LevelChoice value={opponent} onChange={choose} />
      <SideChoice value={side} onChange={(chosen) => (choices.zenSide.value = chosen)} />
      <DeviceClock name="zen" />
      <button type="button" class="button" onClick={() => playZen({ opponent, side })}>
        {t().lobby.zen.start}
      </button>
    </div>
  );
}
