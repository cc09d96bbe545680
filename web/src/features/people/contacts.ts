// Other players as the visitor knows them: reading them, following them and blocking them.

import { useEffect, useState } from "preact/hooks";
import { becomeGuest, me } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { type Fetched, failedWith, type Loading } from "../../platform/api/loading";
import { startPolling } from "../../platform/api/polling";
import type { Contact } from "../../platform/api/types";

/** The server does not push who is online, and every open page asks. */
const POLL_MS = 20_000;

export function fetchContact(name: string): Promise<Contact> {
  return answerOf(api.GET("/players/{name}/contact", { params: { path: { name } } }));
}

export async function searchContacts(q: string): Promise<Contact[]> {
  return (await answerOf(api.GET("/players", { params: { query: { q } } }))).players;
}

/** One of the visitor's own lists. A stranger's is empty. */
export async function fetchOwn(
  list: "following" | "following-online" | "opponents" | "blocked",
): Promise<Contact[]> {
  return me.value ? (await answerOf(api.GET(`/me/${list}`))).players : [];
}

export async function fetchBots(): Promise<Contact[]> {
  return (await answerOf(api.GET("/bots"))).players;
}

/** Puts a player on one of the visitor's lists, or takes them off. A stranger becomes a guest. */
export async function setListed(
  list: "following" | "blocked",
  name: string,
  listed: boolean,
): Promise<void> {
  await becomeGuest();
  const [route, params] = [`/me/${list}/{name}`, { path: { name } }] as const;
  await answerOf(listed ? api.PUT(route, { params }) : api.DELETE(route, { params }));
}

/** Keeps an answer about other players current. After a failure, `data` is the last that came. */
export function useContacts<Data>(send: () => Promise<Data>): Loading<Data> {
  const [state, setState] = useState<Fetched<Data>>({});
  const [round, setRound] = useState(0);
  const waiting = me.value === undefined;

  useEffect(() => {
    // The answer depends on who asks.
    if (waiting) return;
    return startPolling({
      everyMs: POLL_MS,
      send,
      onAnswer: (data) => setState({ data }),
      onError: (error) => setState((last) => ({ ...last, ...failedWith(error) })),
    });
  }, [waiting, me.value?.name, serverAway.value, round]);

  return { ...state, retry: () => setRound((last) => last + 1) };
}
