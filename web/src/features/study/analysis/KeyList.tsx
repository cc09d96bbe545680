// The list of the analysis board's keys.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { Sheet } from "../../../ui/widgets/Sheet";
import { type Action, KEYS } from "./keys";

const ARROWS: Record<string, string> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

export function KeyList({ onClose }: { onClose(): void }): VNode {
  const words = studyText().keys;
  return (
    <Sheet title={words.title} onClose={onClose}>
      <dl class="key-list">
        {(Object.keys(KEYS) as Action[]).map((action) => (
          <div key={action}>
            <dt>{words[action]}</dt>
            <dd>
              {KEYS[action].map((key) => (
                <kbd key={key}>{key.replace(/Arrow(.*)/, (_, way) => ARROWS[way] ?? way)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted">{words.mouse({ red: "Ctrl", blue: "Alt" })}</p>
    </Sheet>
  );
}
