// A line of a menu that turns something on or off, and says which it will do.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";
import "./option.css";

interface ToggleProps {
  of: Signal<boolean>;
  icon: IconName;
  /** What pressing it does while it is off, and while it is on. */
  words: [turnOn: string, turnOff: string];
}

export function Toggle({ of, icon, words }: ToggleProps): VNode {
  return (
    <button type="button" class="option" onClick={() => (of.value = !of.value)}>
      <Icon name={icon} />
      {words[of.value ? 1 : 0]}
    </button>
  );
}
