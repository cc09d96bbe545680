// Following one tournament as it changes.

import { me } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { connection } from "../../platform/api/connection";
import type { Loading } from "../../platform/api/loading";
import { usePolled } from "../../platform/api/polled";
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

type Heard = Omit<Followed, "change">;

function heardNow(tournament: Tournament): Heard {
  return { tournament, heardAt: performance.now() };
}

export function useFollowed(id: string, query: Asked["query"]): Loading<Followed> {
  async function read(last: Heard | undefined): Promise<Heard | undefined> {
    const known = last && { unless_version: last.tournament.version };
    const params = { path: { id }, query: { ...query, ...known } };
    const tournament = await answerOf(api.GET("/tournaments/{id}", { params }));
    return tournament && heardNow(tournament);
  }

  const own = me.value?.tournaments?.find((one) => one.id === id);
  // It starts afresh when the server is back, since a count stands still while that is down.
  const inputs = [query.round, query.rows, me.value?.id, own?.absent, connection.value];
  const [{ data, ...loading }, show] = usePolled(POLL_MS, read, inputs);
  const change: Followed["change"] = async (send) =>
    show(heardNow(await send({ path: { id }, query })));
  return data ? { ...loading, data: { ...data, change } } : loading;
}
