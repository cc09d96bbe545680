// Who is signed in, kept current by the server.

import { batch, computed, effect, signal } from "@preact/signals";
import { answerOf, api, insist, Refusal } from "../api/client";
import { listen } from "../api/socket";
import type { Credentials, Lobby, Me } from "../api/types";

/** Null for nobody, and undefined until the server has said. */
export const me = signal<Me | null | undefined>(undefined);
/** How many other people are waiting. */
export const lobby = signal<Lobby | null>(null);
/** Grows together with the first `me` that each new socket brings. */
export const connections = signal(0);

export function startSession(): void {
  void insist(fetchMe).then((found) => {
    if (me.value === undefined) me.value = found;
  });

  const name = computed(() => me.value?.name);
  effect(() => {
    if (name.value === undefined) return;
    return listen(
      "/me/socket",
      (push, isFirst) =>
        batch(() => {
          if (isFirst) connections.value++;
          if (push.type === "me") me.value = push.me;
          if (push.type === "lobby") lobby.value = push.lobby;
        }),
      noticeSignOut,
    );
  });
}

export async function fetchMe(): Promise<Me | null> {
  try {
    return await answerOf(api.GET("/me"));
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  }
}

/** A refused socket does not say why, and the cause may be a sign-out in another tab. */
function noticeSignOut(): void {
  fetchMe().then(
    (found) => {
      if (!found) me.value = null;
    },
    () => undefined,
  );
}

export async function signUp(body: Credentials): Promise<void> {
  me.value = await answerOf(api.POST("/accounts", { body }));
}

export async function signIn(body: Credentials): Promise<void> {
  me.value = await answerOf(api.POST("/sign-in", { body }));
}

export async function signOut(): Promise<void> {
  await answerOf(api.POST("/sign-out"));
  me.value = null;
}
