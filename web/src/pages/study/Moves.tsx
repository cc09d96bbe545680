// The moves under study, with their marks, and the buttons and arrow keys that step through them.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type History, positionAt } from "../../game/frames";
import type { Playback } from "../../game/playback";
import { useStepping } from "../../game/stepping";
import { t } from "../../i18n/catalogue";
import { inspect } from "../../rules/rules";
import "./moves.css";

export type Flaw = "mistake" | "slip";

export const FLAW_MARKS: Record<Flaw, string> = { mistake: "?", slip: "?!" };

interface MovesProps {
  history: History;
  playback: Playback;
  /** A flawed move is shown from the position before it, where a better one can be drawn. */
  flawOf?(index: number): Flaw | undefined;
  beside?(index: number): ComponentChildren;
}

export function Moves({ history, playback, flawOf, beside }: MovesProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  const turn = playback.turn.value;
  const stepper = useStepping(playback);
  const words = t().game.moves;
  const first = inspect(positionAt(history, 0)).turn === "soldiers" ? 0 : 1;
  const current = flawOf?.(turn) ? turn : turn - 1;

  useEffect(() => {
    list.current?.children[Math.max(current, 0)]?.scrollIntoView({
      block: "nearest",
      inline: "center",
    });
  }, [current, history]);

  return (
    <section class="study-moves" aria-label={words.title}>
      {stepper("first")}
      {stepper("previous")}
      <ol ref={list} data-empty={words.none}>
        {history.moves.map((move, index) => {
          const flaw = flawOf?.(index);
          const ply = first + index;
          return (
            <li key={index} data-number={ply % 2 ? undefined : t().number(ply / 2 + 1)}>
              <button
                type="button"
                // One stop for Tab, since the arrow keys reach the rest.
                tabIndex={index === Math.max(current, 0) ? 0 : -1}
                aria-current={index === current ? "step" : undefined}
                onClick={() => playback.show(flaw ? index : index + 1)}
              >
                {move}
                {flaw && (
                  <b class={`flaw ${flaw}`} role="img" aria-label={t().review[flaw]}>
                    {FLAW_MARKS[flaw]}
                  </b>
                )}
              </button>
              {beside?.(index)}
            </li>
          );
        })}
      </ol>
      {stepper("next")}
      {stepper("last")}
    </section>
  );
}
