// Following a class as its pupils work, and changing it.

import { useEffect, useRef, useState } from "preact/hooks";
import { answerOf, api, type Failure, failureOf } from "../../../platform/api/client";
import type { Loading } from "../../../platform/api/loading";
import { startPolling } from "../../../platform/api/polling";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import type { Class } from "../types";
import { droppingDeadCards, keepCards } from "./new-cards";

const POLL_MS = 5000;

export interface Followed {
  group: Class;
  /** Waits for a request that answers with the class, and shows that answer. */
  change(answer: Promise<Class>): Promise<void>;
}

export function useClass(id: string): Loading<Followed> {
  const [group, setGroup] = useState<Class>();
  const [failure, setFailure] = useState<Failure>();
  const [tries, setTries] = useState(0);
  /** An answer to a poll that crossed one of the teacher's own changes may be the older. */
  const changes = useRef(0);

  useEffect(
    () =>
      startPolling({
        everyMs: POLL_MS,
        async send() {
          const before = changes.current;
          const read = await fetchClass(id);
          return before === changes.current ? read : undefined;
        },
        onAnswer(read) {
          setFailure(undefined);
          if (read) setGroup(read);
        },
        onError: (error) => setFailure(failureOf(error)),
      }),
    [tries],
  );

  async function change(answer: Promise<Class>): Promise<void> {
    const changed = await answer;
    changes.current++;
    setGroup(changed);
  }

  const retry = (): void => setTries(tries + 1);
  if (group && failure !== "class-not-found") return { data: { group, change }, retry };
  return failure ? { failure, retry } : { retry };
}

export function fetchClass(id: string): Promise<Class> {
  const params = { path: { id } };
  return droppingDeadCards(id, () => answerOf(api.GET("/classes/{id}", { params })));
}

export type View = "pupils" | "work" | "tournaments" | "settings" | "cards";

export function addressOfView(id: string, view: View): string {
  return addresses.class(id) + (view === "pupils" ? "" : `?view=${view}`);
}

/** Ends these pupils' cards and sign-ins, and shows their new cards. */
export async function replaceCards(id: string, pupils: string[]): Promise<void> {
  const request = { params: { path: { id } }, body: { pupils } };
  keepCards(await answerOf(api.POST("/classes/{id}/cards", request)));
  go(addressOfView(id, "cards"));
}
