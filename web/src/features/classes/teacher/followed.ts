// Following a class as its pupils work, and changing it.

import { answerOf, api } from "../../../platform/api/client";
import type { Loading } from "../../../platform/api/loading";
import { usePolled } from "../../../platform/api/polled";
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
  const [{ data: group, ...loading }, show] = usePolled<Class>(POLL_MS, () => fetchClass(id));
  const change: Followed["change"] = (answer) => answer.then(show);
  return group ? { ...loading, data: { group, change } } : loading;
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
