// What happens when a lesson, a drill or a puzzle is over.

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { playSound } from "../../platform/device/sounds";

interface Ending {
  over: boolean;
  won: boolean;
  onWon(): void;
}

/** Where the focus goes: the prompt during the task, and then the primary button in `actions`. */
type Places = Record<"prompt" | "actions", RefObject<HTMLDivElement | null>>;

/** Stores and sounds a win, and moves the focus. */
export function useEnding({ over, won, onWon }: Ending): Places {
  const prompt = useRef<HTMLDivElement>(null);
  const actions = useRef<HTMLDivElement>(null);

  // A win is stored before it is painted, as the page may be left at once.
  useLayoutEffect(() => {
    if (won) onWon();
  }, [won]);
  useEffect(() => {
    if (won) playSound("won");
    // The button that led here is gone, and would take the keyboard's place with it.
    const next = over ? actions.current?.querySelector<HTMLElement>(".primary") : prompt.current;
    next?.focus({ preventScroll: true });
  }, [over, won]);

  return { prompt, actions };
}
