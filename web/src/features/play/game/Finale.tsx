// The moment of a win or a loss that has just happened at this screen.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { playSound } from "../../../platform/device/sounds";
import type { Side } from "../../../platform/geometry";
import "./finale.css";

/** Turning by it spreads any number of flakes evenly, in no pattern that the eye can find. */
const GOLDEN_ANGLE = 2.39996;
const FLAKES = 44;
const LEAVES = 9;

/** The side that won, if it was played from this screen. */
export function winnerHere({ source }: GameView): Side | undefined {
  return source.seats.value.find((side) => side === source.outcome.value?.winner);
}

interface Finale {
  verdict: "won" | "lost";
  /** The side that was played from this screen. Where two share it, the winner's. */
  side: Side;
}

/** Known while a win or a loss is shown for the first time, and never in a reopened game. */
export function useFinale(view: GameView): Finale | undefined {
  const [due, setDue] = useState(!view.over.peek());
  const isOn = due && view.resultShown.value && Boolean(view.source.outcome.value?.winner);
  const winner = winnerHere(view);
  const side = winner ?? view.seat.value;
  useEffect(() => {
    if (!isOn) return;
    if (winner) playSound("fanfare");
    return () => setDue(false);
  }, [isOn]);
  return isOn && side ? { verdict: winner ? "won" : "lost", side } : undefined;
}

/** A few leaves drift down over a lost game. */
export function Leaves(): VNode {
  return (
    <div class="leaves" aria-hidden="true">
      {Array.from({ length: LEAVES }, (_, index) => (
        <b
          key={index}
          style={{ left: `${5 + ((index * 37) % 90)}%`, animationDelay: `${0.25 * index}s` }}
        />
      ))}
    </div>
  );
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
