// A game's moves, and the buttons and arrow keys that step through them.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { inspect } from "../../platform/rules/rules";
import { useSize } from "../../ui/layout/size";
import { IconButton } from "../../ui/widgets/Icon";
import { type History, positionAt } from "./frames";
import type { Playback } from "./playback";
import "./move-list.css";

/** With less height than this, the moves are a strip and not two columns. */
const COLUMNS_MIN_PX = 120;

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface MoveListProps {
  history: History;
  playback: Playback;
  /** The index of the move to highlight, if not the one that led to the position shown. */
  current?: number | undefined;
  /** What choosing a move does, if not showing the position after it. */
  onChoose?(index: number): void;
  /** Goes inside a move's button. */
  mark?(index: number): ComponentChildren;
}

export function MoveList({ history, playback, mark, ...props }: MoveListProps): VNode {
  const section = useRef<HTMLElement>(null);
  const start = positionAt(history, 0);
  // A number goes with each move of the Soldiers, who may not be first from a set-up position.
  const skipped = useMemo(() => (inspect(start).turn === "soldiers" ? 0 : 1), [start]);
  const current = props.current ?? playback.turn.value - 1;
  const choose = props.onChoose ?? ((index) => playback.show(index + 1));
  const words = t().game.moves;

  useArrowKeys(playback);
  useSize(section, (element) => {
    element.toggleAttribute("data-tall", element.clientHeight >= COLUMNS_MIN_PX);
    centreCurrentMove(element);
  });
  useEffect(() => {
    if (section.current) centreCurrentMove(section.current);
  }, [current, history]);

  return (
    <section ref={section} class="moves" aria-label={words.title}>
      <StepButton step="first" playback={playback} />
      <StepButton step="previous" playback={playback} />
      <ol data-empty={words.none}>
        {history.moves.map((move, index) => (
          <li
            key={index}
            data-number={(index + skipped) % 2 ? undefined : t().number((index + skipped) / 2 + 1)}
          >
            <button
              type="button"
              // One stop for Tab, since the arrow keys reach the rest.
              tabIndex={index === Math.max(current, 0) ? 0 : -1}
              aria-current={index === current ? "step" : undefined}
              onClick={() => choose(index)}
            >
              {move}
              {mark?.(index)}
            </button>
          </li>
        ))}
      </ol>
      <StepButton step="next" playback={playback} />
      <StepButton step="last" playback={playback} />
    </section>
  );
}

type Step = "first" | "previous" | "next" | "last";

function StepButton({ step, playback }: { step: Step; playback: Playback }): VNode {
  const [turn, latest] = [playback.turn.value, playback.latest.value];
  const to = { first: 0, previous: turn - 1, next: turn + 1, last: latest }[step];
  return (
    <IconButton
      icon={step}
      class={step}
      data-repeatable
      label={t().game.moves[step]}
      disabled={to === turn || to < 0 || to > latest}
      onClick={() => playback.show(to)}
    />
  );
}

function useArrowKeys(playback: Playback): void {
  useEffect(() => {
    function step(event: KeyboardEvent): void {
      const by = KEY_STEPS[event.key];
      const taken =
        event.target instanceof Element && event.target.closest("input, dialog, [role=dialog]");
      if (by && !event.altKey && !taken) playback.show(playback.turn.value + by);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [playback]);
}

/** Scrolls the list alone. `scrollIntoView` would move the frame around it too. */
function centreCurrentMove(section: HTMLElement): void {
  const list = section.querySelector("ol");
  const move = section.querySelector("[aria-current]")?.parentElement ?? list?.querySelector("li");
  if (!list || !move) return;
  list.scrollLeft = move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2;
  // In columns a move that is in view stays where it is, since it may be under the finger.
  const lowest = move.offsetTop + move.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), move.offsetTop);
}
