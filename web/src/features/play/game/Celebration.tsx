// Confetti and a fanfare, for a win that has just happened at this screen.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { playSound } from "../../../platform/device/sounds";
import type { Side } from "../../../platform/geometry";
import "./celebration.css";

/** Turning by it spreads any number of flakes evenly, in no pattern that the eye can find. */
const GOLDEN_ANGLE = 2.39996;
const FLAKES = 44;

/** The side that won, if it was played from this screen. */
export function winnerHere({ source }: GameView): Side | undefined {
  return source.seats.value.find((side) => side === source.outcome.value?.winner);
}

/** True while the result of a win is shown for the first time, and never in a reopened game. */
export function useCelebration(view: GameView): boolean {
  const [due, setDue] = useState(!view.over.peek());
  const celebrating = due && view.resultShown.value && winnerHere(view) !== undefined;
  useEffect(() => {
    if (!celebrating) return;
    playSound("fanfare");
    return () => setDue(false);
  }, [celebrating]);
  return celebrating;
}

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: FLAKES }, (_, index) => (
        <i key={index} style={flightOf(index)} />
      ))}
    </div>
  );
}

function flightOf(index: number): Record<string, string> {
  const [angle, reach] = [index * GOLDEN_ANGLE, 52 * Math.sqrt((index + 4) / FLAKES)];
  return {
    "--x": `${reach * Math.cos(angle)}vmin`,
    "--y": `${reach * Math.sin(angle) * 0.7}vmin`,
    "--spin": `${(index % 2 ? 1 : -1) * (200 + 9 * index)}deg`,
    animationDuration: `${2 + (index % 7) * 0.15}s`,
  };
}
