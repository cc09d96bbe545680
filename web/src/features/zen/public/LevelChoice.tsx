// Choosing a level: Calm, Master and the suggested one at once, and the rest a tap further.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ladder } from "../../../domain/player/progress/ladder";
import { leadingLevels, suggestedLevel } from "../../../domain/zen/suggestion";
import type { Zen } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { AllComputers } from "../../../ui/widgets/AllComputers";
import { Choice } from "../../../ui/widgets/Choice";
import { AllLevels } from "./AllLevels";
import { Rung } from "./Rung";

interface LevelChoiceProps {
  value: Zen;
  onChange(level: Zen): void;
}

export function LevelChoice({ value, onChange }: LevelChoiceProps): VNode {
  const suggested = suggestedLevel(ladder.current.value);
  // A level from the whole ladder keeps its row when another is chosen, so that no row moves.
  const [added, setAdded] = useState(value);
  const levels = leadingLevels(suggested, added, value);
  function add(level: Zen): void {
    setAdded(level);
    onChange(level);
  }
  return (
    <div class="level-choice">
      <AllComputers rows={levels} />
      <Choice
        legend={t().lobby.zen.level}
        kind="levels"
        values={levels}
        value={value}
        onChange={onChange}
      >
        {(level) => <Rung level={level} suggested={level === suggested} />}
      </Choice>
      <AllLevels chosen={value} onChoose={add} />
    </div>
  );
}
