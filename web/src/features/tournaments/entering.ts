// The results that an organiser taps in, on their way to the server.

import { type ReadonlySignal, signal } from "@preact/signals";
import { type Failure, failureOf } from "../../platform/api/client";
import { retry } from "../../platform/api/retry";
import {
  dropResult,
  isKept,
  isSameBoard,
  keepResult,
  keptResults,
  type Result,
} from "./kept-results";

export interface Tapped extends Result {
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
    entering: startEntering(id, (tapped) => queue.send(tapped)),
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

/**
 * Taps come faster than answers. They are sent in order, each until it is answered, and first
 * those that an earlier tab left.
 */
export function startEntering(id: string, send: Send): Entering {
  const unsent = signal<readonly Tapped[]>(keptResults(id));
  let queue = Promise.resolve();

  async function deliver(tapped: Tapped, attempt: Send): Promise<void> {
    const left = await retry(() => attempt(tapped)).then(
      () => [],
      (error: unknown) => [{ ...tapped, failure: failureOf(error) }],
    );
    // One that is refused because the sign-in has ended waits for its organiser's return.
    const waits = left.some(({ failure }) => ["not-signed-in", "other-player"].includes(failure));
    if (unsent.value.includes(tapped) && !waits) dropResult(id, tapped);
    unsent.value = unsent.value.flatMap((other) => (other === tapped ? left : [other]));
  }

  function enter(tapped: Tapped): Promise<void> {
    keepResult(id, tapped);
    unsent.value = [...unsent.value.filter((other) => !isSameBoard(other, tapped)), tapped];
    queue = queue.then(() => deliver(tapped, send));
    return queue;
  }

  // The tab that left one may be alive, and have sent or mended it since.
  const sendIfKept: Send = async (tapped) => (isKept(id, tapped) ? send(tapped) : undefined);
  for (const tapped of unsent.peek()) queue = queue.then(() => deliver(tapped, sendIfKept));

  return { unsent, enter };
}
