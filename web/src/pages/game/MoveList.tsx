// The moves so far, and the buttons and arrow keys that step through them.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { IconButton } from "../../widgets/Icon";

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function MoveList({ table: { playback, live } }: { table: Table }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const { moves } = live.film.value;
  const [turn, latest] = [playback.turn.value, playback.latest.value];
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

  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const by = KEY_STEPS[event.key];
      const taken = event.target instanceof Element && event.target.closest("input, dialog");
      if (by && !event.altKey && !taken) playback.show(playback.turn.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, []);

  const stepper = (name: "first" | "previous" | "next" | "last", to: number): VNode => (
    <IconButton
      icon={name}
      class={name}
      label={words[name]}
      disabled={to === turn || to < 0 || to > latest}
      onClick={() => playback.show(to)}
    />
  );

  return (
    <section class="moves" aria-label={words.title}>
      {stepper("first", 0)}
      {stepper("previous", turn - 1)}
      <ol ref={list} data-empty={words.none}>
        {moves.map((move, index) => (
          <li key={index} data-number={index % 2 ? undefined : t().number(index / 2 + 1)}>
            <button
              type="button"
              aria-current={index + 1 === turn ? "step" : undefined}
              onClick={() => playback.show(index + 1)}
            >
              {move}
            </button>
          </li>
        ))}
      </ol>
      {stepper("next", turn + 1)}
      {stepper("last", latest)}
    </section>
  );
}
