// The line of a game's menu that has the only move play itself. A visitor has no Settings.

import { onlyText } from "virtual:text/only";
import type { VNode } from "preact";
import { onlyMovePlays } from "../../../domain/game/preferences";
import { Toggle } from "../../../ui/widgets/Toggle";

export function loadToggle(): Promise<{ Toggle: typeof OnlyMoveToggle }> {
  return onlyText.alongside(Promise.resolve({ Toggle: OnlyMoveToggle }));
}

function OnlyMoveToggle(): VNode {
  return <Toggle of={onlyMovePlays} icon="last" words={[onlyText().turnOn, onlyText().turnOff]} />;
}
