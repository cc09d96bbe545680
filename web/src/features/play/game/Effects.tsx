// What captures leave on a game's board: the burst of the latest, and a heap for each side.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../../../domain/game/view";
import { isSwept, SIDES } from "../../../platform/geometry";
import { Burst, lastTaken } from "../../../ui/board/Burst";
import { Heap } from "../../../ui/board/Heap";

export function Effects({ view }: { view: GameView }): VNode {
  const [frame, bottom] = [view.frame.value, view.bottom.value];
  const { pieces, trail } = frame;
  // A game that is opened again does not repeat its last capture.
  const [first] = useState(trail.join());
  const from = trail.join() === first ? undefined : lastTaken(frame);
  const mover = trail.map((point) => pieces[point]).at(-1);
  const final = isSwept(pieces);
  return (
    <>
      {SIDES.map((side) => (
        <Heap
          key={side}
          {...{ side, bottom }}
          count={view.lost.value[side]}
          from={side === mover ? undefined : from}
        />
      ))}
      {from && <Burst {...frame} {...{ bottom, final }} />}
    </>
  );
}
