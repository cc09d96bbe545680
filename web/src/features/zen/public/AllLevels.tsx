// The whole ladder, behind one button. No level is locked.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ladder } from "../../../domain/player/progress/ladder";
import { suggestedLevel } from "../../../domain/zen/suggestion";
import { LEVELS } from "../../../platform/api/levels";
import type { Zen } from "../../../platform/api/types";
import { AllComputers } from "../../../ui/widgets/AllComputers";
import { Icon } from "../../../ui/widgets/Icon";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Rung } from "./Rung";
import "../ladder.css";

interface AllLevelsProps {
  chosen?: Zen;
  onChoose(level: Zen): void;
}

export function AllLevels({ chosen, onChoose }: AllLevelsProps): VNode {
  const [open, setOpen] = useState(false);
  const title = ladderText().all;
  function choose(level: Zen): void {
    setOpen(false);
    onChoose(level);
  }
  return (
    <div class="all-levels">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}
        <Icon name="next" />
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <p class="muted">{ladderText().intro}</p>
          <AllComputers rows={LEVELS} />
          <Rungs chosen={chosen} onChoose={choose} />
        </Sheet>
      )}
    </div>
  );
}

function Rungs({ chosen, onChoose }: AllLevelsProps): VNode {
  const suggested = suggestedLevel(ladder.current.value);
  const start = useRef<HTMLButtonElement>(null);
  // A small screen shows only part of the ladder, which should be the player's part.
  useEffect(() => {
    start.current?.focus({ preventScroll: true });
    start.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <ol class="rungs">
      {LEVELS.map((level) => (
        <li key={level}>
          <button
            ref={level === (chosen ?? suggested) ? start : null}
            type="button"
            aria-current={level === chosen}
            onClick={() => onChoose(level)}
          >
            <Rung level={level} suggested={level === suggested} />
          </button>
        </li>
      ))}
    </ol>
  );
}
