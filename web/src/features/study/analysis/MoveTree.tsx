// The whole tree as running text, with each variation set in below the move that it replaces.

import { studyText } from "virtual:text/study";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { positionAt } from "../../../domain/game/frames";
import { t } from "../../../platform/language/catalogue";
import { inspect } from "../../../platform/rules/rules";
import { useSize } from "../../../ui/layout/size";
import type { Explorer } from "./explorer";
import { signsOf } from "./marks";
import type { Branch, Path } from "./tree";

/** A branch and the way back to the root. Whole paths would grow with the square of a game. */
interface Place {
  branch: Branch;
  turn: number;
  index: number;
  above?: Place;
}

function pathTo(place: Place): Path {
  const path = [];
  for (let at = place; at.above; at = at.above) path.push(at.index);
  return path.reverse();
}

function below(above: Place): Place[] {
  return above.branch.next.map((branch, index) => ({ branch, index, above, turn: above.turn + 1 }));
}

export function MoveTree({ explorer }: { explorer: Explorer }): VNode {
  const section = useRef<HTMLElement>(null);
  const [tree, current] = [explorer.tree.value, explorer.branch.value];
  const start = positionAt(explorer.history.value, 0);
  // A number goes with each move of the Soldiers, who may not be first from a set-up position.
  const skipped = useMemo(() => (inspect(start).turn === "soldiers" ? 0 : 1), [start]);

  useSize(section, revealCurrent);
  useLayoutEffect(() => revealCurrent(section.current as HTMLElement), [tree, current]);

  function move(place: Place, isNumbered: boolean): VNode {
    const { branch, turn } = place;
    const count = turn - 1 + skipped;
    const number = t().number(Math.floor(count / 2) + 1) + (count % 2 ? "…" : ".");
    const isStop = branch === (current === tree ? tree.next[0] : current);
    return (
      <>
        {branch.preface && <bdi>{branch.preface}</bdi>}
        <button
          type="button"
          class={count % 2 ? "second" : undefined}
          // One stop for Tab, since the arrow keys reach the rest.
          tabIndex={isStop ? 0 : -1}
          aria-current={branch === current ? "step" : undefined}
          data-number={isNumbered || count % 2 === 0 ? number : undefined}
          data-noted={branch.comment || branch.shapes[0] ? "" : undefined}
          onClick={() => explorer.show(pathTo(place))}
        >
          {branch.move + signsOf(branch.marks)}
        </button>
        {branch.comment && <bdi>{branch.comment}</bdi>}
      </>
    );
  }

  /** What follows a place on its line. It recurses only into variations. */
  function after(place: Place): VNode[] {
    const shown: VNode[] = [];
    let isNumbered = place.turn === 0;
    for (let [main, ...others] = below(place); main; [main, ...others] = below(main)) {
      shown.push(move(main, isNumbered));
      isNumbered = others.length > 0;
      for (const other of others) {
        shown.push(
          <fieldset aria-label={studyText().analysis.variation}>
            {move(other, true)}
            {after(other)}
          </fieldset>,
        );
      }
    }
    return shown;
  }

  const words = t().game.moves;
  return (
    <section ref={section} class="move-tree" aria-label={words.title} data-empty={words.none}>
      {after({ branch: tree, turn: 0, index: 0 })}
    </section>
  );
}

/** Scrolls the tree alone. A move that is in view stays where it is, since it may be under the finger. */
function revealCurrent(section: HTMLElement): void {
  const move = section.querySelector<HTMLElement>('[tabindex="0"]');
  if (!move) return;
  if (section.contains(document.activeElement)) move.focus({ preventScroll: true });
  const lowest = move.offsetTop + move.offsetHeight - section.clientHeight;
  if (section.scrollTop < lowest || section.scrollTop > move.offsetTop) {
    section.scrollTop = (lowest + move.offsetTop) / 2;
  }
}
