// The moves so far, and the buttons and arrow keys that step through them.

import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { positionAt } from "../../game/frames";
import { useStepping } from "../../game/stepping";
import type { GameView } from "../../game/view";
import { t } from "../../i18n/catalogue";
import { inspect } from "../../rules/rules";

export function MoveList({ view: { playback, source } }: { view: GameView }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const history = source.history.value;
  // A number goes with each move of the Soldiers, who may not be first from a set-up position.
  const skipped = useMemo(() => (inspect(positionAt(history, 0)).turn === "soldiers" ? 0 : 1), []);
  const turn = playback.turn.value;
  const stepper = useStepping(playback);
  const words = t().game.moves;

  useEffect(() => {
    const element = list.current;
    if (!element) return;
    // It is watched for size too, because a phone shows the list only on request.
    const observer = new ResizeObserver(() => {
      const current = element.querySelector("[aria-current]") ?? element.firstElementChild;
      current?.scrollIntoView({ block: "nearest", inline: "center" });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [turn]);

  return (
    <section class="moves" aria-label={words.title}>
      {stepper("first")}
      {stepper("previous")}
      <ol ref={list} data-empty={words.none}>
        {history.moves.map((move, index) => (
          <li
            key={index}
            data-number={(index + skipped) % 2 ? undefined : t().number((index + skipped) / 2 + 1)}
          >
            <button
              type="button"
              tabIndex={index + 1 === Math.max(turn, 1) ? 0 : -1}
              aria-current={index + 1 === turn ? "step" : undefined}
              onClick={() => playback.show(index + 1)}
            >
              {move}
            </button>
          </li>
        ))}
      </ol>
      {stepper("next")}
      {stepper("last")}
    </section>
  );
}
