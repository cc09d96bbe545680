// The level and the side for a game against Zen, and the button that starts it.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Minutes, Zen } from "../../api/types";
import { recall, remember } from "../../device/storage";
import { t } from "../../i18n/catalogue";
import { LevelChoice } from "../../ladder/LevelChoice";
import { levelOf } from "../../ladder/levels";
import { ladder } from "../../ladder/record";
import { suggestedLevel } from "../../ladder/suggestion";
import { choices } from "../../lobby/choices";
import { playZen } from "../../lobby/zen";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { SideChoice } from "./SideChoice";

export function ZenOptions({ minutes }: { minutes: Minutes }): VNode {
  const suggested = suggestedLevel(ladder.current.value);
  const [chosen, setChosen] = useState(() => levelOf(recall("zen-level")));
  const opponent = chosen ?? suggested;
  const side = choices.zenSide.value;
  const action = useAction();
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
      <Alert failure={action.failure} />
      <button
        type="button"
        class="button"
        disabled={action.busy}
        onClick={() => action.run(() => playZen({ opponent, side, minutes }))}
      >
        {t().lobby.zen.start}
      </button>
    </div>
  );
}
