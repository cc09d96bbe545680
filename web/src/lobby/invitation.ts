// What an invitation needs on every page: calling its host back, and following it to its game.

import { computed, effect, signal, untracked } from "@preact/signals";
import { becomeGuest, me } from "../account/session";
import { answerOf, api, retry } from "../api/client";
import type { Invitation, Minutes } from "../api/types";
import { t } from "../i18n/catalogue";
import { addresses } from "../shell/addresses";
import { go } from "../shell/router";
import { wordName } from "../widgets/PlayerName";
import { enterGame, newGames, summon } from "./enter";

/** The id of the invitation that this tab has said yes to. */
export const accepted = signal<string | null>(null);

/** The friend who is waiting for the player to come back to their own invitation. */
const caller = computed(() => me.value?.invitation?.friend ?? null);

export function fetchInvitation(id: string): Promise<Invitation> {
  return answerOf(api.GET("/invitations/{id}", { params: { path: { id } } }));
}

export async function invite(minutes: Minutes): Promise<void> {
  // A new invitation would kill a link that has been sent, and `me` may have been unknown so far.
  const open = (await becomeGuest()).invitation;
  const { id } = open ?? (await answerOf(api.POST("/invitations", { body: { minutes } })));
  go(addresses.invitation(id));
}

export function watchInvitations(): void {
  let before = me.value;
  let hosted: string | undefined;
  effect(() => {
    const begun = newGames(before, me.value);
    before = me.value;
    hosted = me.value?.invitation?.id ?? hosted;
    if (begun.length === 0) return;
    for (const id of [hosted, accepted.peek()]) if (id) followTo(begun, id);
  });

  effect(() => {
    const name = caller.value;
    if (name) return untracked(() => call(name));
  });
}

/** A new game may as well be a rematch or Zen's, so the invitation is asked which is its own. */
function followTo(begun: readonly string[], id: string): void {
  retry(() => fetchInvitation(id)).then(
    ({ game }) => game && begun.includes(game) && enterGame(game),
    () => undefined,
  );
}

/** Rings, and shows the call as the tab's title until the returned function is called. */
function call(name: string): () => void {
  const usual = document.title;
  document.title = t().invitation.call(wordName({ name }));
  const calling = document.title;
  summon();
  return () => {
    if (document.title === calling) document.title = usual;
  };
}
