// The results that an organiser taps in, on their way to the server.

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Failure, failureOf } from "../../platform/api/client";
import { retry } from "../../platform/api/retry";
import type { BoardResult } from "../../platform/api/types";

export interface Tapped {
  round: number;
  board: number;
  result: BoardResult;
  /** Why the server refused it. Until then, it is on its way. */
  failure?: Failure;
}

export interface Entering {
  /** The latest tap on each board, until the server has taken it. */
  unsent: ReadonlySignal<readonly Tapped[]>;
  enter(tapped: Tapped): Promise<void>;
}

/** Taps come faster than answers. They are sent in order, each until it is answered. */
export function startEntering(send: (tapped: Tapped) => Promise<void>): Entering {
  const unsent = signal<readonly Tapped[]>([]);
  let queue = Promise.resolve();

  async function deliver(tapped: Tapped): Promise<void> {
    const left = await retry(() => send(tapped)).then(
      () => [],
      (error: unknown) => [{ ...tapped, failure: failureOf(error) }],
    );
    unsent.value = unsent.value.flatMap((other) => (other === tapped ? left : [other]));
  }

  function enter(tapped: Tapped): Promise<void> {
    const isElsewhere = ({ round, board }: Tapped): boolean =>
      round !== tapped.round || board !== tapped.board;
    unsent.value = [...unsent.value.filter(isElsewhere), tapped];
    queue = queue.then(() => deliver(tapped));
    return queue;
  }

  return { unsent, enter };
}
