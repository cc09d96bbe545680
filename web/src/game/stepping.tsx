// The buttons and arrow keys that step through a game's moves.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/catalogue";
import { IconButton } from "../widgets/Icon";
import type { Playback } from "./playback";

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Step = "first" | "previous" | "next" | "last";

/** Listens for the keys, and gives what draws each button. */
export function useStepping(playback: Playback): (step: Step) => VNode {
  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const by = KEY_STEPS[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, dialog");
      if (by && !event.altKey && !taken) playback.show(playback.turn.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [playback]);

  const [turn, latest] = [playback.turn.value, playback.latest.value];
  return (step) => {
    const to = { first: 0, previous: turn - 1, next: turn + 1, last: latest }[step];
    return (
      <IconButton
        icon={step}
        class={step}
        label={t().game.moves[step]}
        disabled={to === turn || to < 0 || to > latest}
        onClick={() => playback.show(to)}
      />
    );
  };
}
