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

type Send = (tapped: Tapped) => Promise<void>;

const queues = new Map<string, { entering: Entering; send: Send }>();

/**
 * A tournament has one queue, which outlasts its page: with two, an old tap could overtake the one
 * that mended it. It sends by the latest `send`, whose page is the one that shows the answer.
 */
export function enteringFor(id: string, send: Send): Entering {
  const queue: { entering: Entering; send: Send } = queues.get(id) ?? {
    entering: startEntering((tapped) => queue.send(tapped)),
    send,
  };
  queue.send = send;
  queues.set(id, queue);
  return queue.entering;
}

/** How many results are on their way, in one tournament or in all. */
export function countUnsent(id?: string): number {
  return [...queues]
    .flatMap(([other, { entering }]) => (!id || other === id ? entering.unsent.value : []))
    .filter(({ failure }) => !failure).length;
}

/** Taps come faster than answers. They are sent in order, each until it is answered. */
export function startEntering(send: Send): Entering {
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
