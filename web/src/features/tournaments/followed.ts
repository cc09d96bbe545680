// Following one tournament as it changes.

import { useEffect, useRef, useState } from "preact/hooks";
import { me } from "../../domain/player/session";
import { answerOf, api, type Failure, failureOf } from "../../platform/api/client";
import { connection } from "../../platform/api/connection";
import type { Loading } from "../../platform/api/loading";
import { startPolling } from "../../platform/api/polling";
import type { Tournament } from "../../platform/api/types";
import type { Asked } from "./requests";

const POLL_MS = 2000;

export interface Followed {
  tournament: Tournament;
  /** When it was heard, by `performance.now()`. Its times count from then. */
  heardAt: number;
  /** Makes a request that answers with the tournament, and shows that answer. */
  change(send: (params: Asked) => Promise<Tournament>): Promise<void>;
}

export function useFollowed(id: string, query: Asked["query"]): Loading<Followed> {
  const [heard, setHeard] = useState<{ tournament: Tournament; heardAt: number }>();
  const [failure, setFailure] = useState<Failure>();
  const [tries, setTries] = useState(0);
  /** An answer to a poll that crossed one of the player's own changes may be the older. */
  const changes = useRef(0);
  const hear = (tournament: Tournament): void =>
    setHeard({ tournament, heardAt: performance.now() });
  const own = me.value?.tournaments?.find((one) => one.id === id);

  // It starts afresh when the server is back, since a count stands still while that is down.
  useEffect(() => {
    let known = {};
    return startPolling({
      everyMs: POLL_MS,
      async send() {
        const [before, params] = [changes.current, { path: { id }, query: { ...query, ...known } }];
        const tournament = await answerOf(api.GET("/tournaments/{id}", { params }));
        return before === changes.current ? tournament : undefined;
      },
      onAnswer(tournament) {
        setFailure(undefined);
        if (!tournament) return;
        known = { unless_version: tournament.version };
        hear(tournament);
      },
      onError: (error) => setFailure(failureOf(error)),
    });
  }, [query.round, query.rows, me.value?.id, own?.absent, connection.value, tries]);

  async function change(send: (params: Asked) => Promise<Tournament>): Promise<void> {
    const tournament = await send({ path: { id }, query });
    changes.current++;
    hear(tournament);
  }

  const retry = (): void => setTries(tries + 1);
  if (heard && failure !== "tournament-not-found") return { data: { ...heard, change }, retry };
  return failure ? { failure, retry } : { retry };
}
