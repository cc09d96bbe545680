// Choosing a level: Calm, Master and the suggested one at once, and the rest a tap further.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Zen } from "../api/types";
import { t } from "../i18n/catalogue";
import { Choice } from "../pages/lobby/Choice";
import { AllLevels } from "./AllLevels";
import { Rung } from "./Rung";
import { ladder } from "./record";
import { leadingLevels, suggestedLevel } from "./suggestion";

interface LevelChoiceProps {
  value: Zen;
  onChange(level: Zen): void;
}

export function LevelChoice({ value, onChange }: LevelChoiceProps): VNode {
  const suggested = suggestedLevel(ladder.current.value);
  // A level from the whole ladder keeps its row when another is chosen, so that no row moves.
  const [added, setAdded] = useState(value);
  function add(level: Zen): void {
    setAdded(level);
    onChange(level);
  }
  return (
    <div>
      <Choice
        legend={t().lobby.zen.level}
        kind="levels"
        values={leadingLevels(suggested, added, value)}
        value={value}
        onChange={onChange}
      >
        {(level) => <Rung level={level} suggested={level === suggested} />}
      </Choice>
      <AllLevels chosen={value} onChoose={add} />
    </div>
  );
}
