// Making an invitation, and calling its host back when a friend has come.

import { computed, effect, untracked } from "@preact/signals";
import { me } from "../account/session";
import { isPlayingPerson } from "../activity/store";
import { answerOf, api } from "../api/client";
import { serverAway } from "../api/connection";
import type { Invitation, Minutes } from "../api/types";
import { alertPlayer } from "../device/alert";
import { t } from "../i18n/catalogue";
import { wordName } from "../widgets/PlayerName";

/** The friend who is waiting at the player's own invitation, unless the player cannot come. */
export const caller = computed(() =>
  isPlayingPerson.value || serverAway.value ? null : (me.value?.invitation?.friend ?? null),
);

export function fetchInvitation(id: string): Promise<Invitation> {
  return answerOf(api.GET("/invitations/{id}", { params: { path: { id } } }));
}

/** Makes an invitation in place of the player's open one, whose link then stops working. */
export function createInvitation(minutes: Minutes): Promise<Invitation> {
  return answerOf(api.POST("/invitations", { body: { minutes } }));
}

export function watchInvitations(): void {
  effect(() => {
    const name = caller.value;
    if (name) return untracked(() => call(name));
  });
}

/** Rings, and shows the call as the tab's title until the returned function is called. */
function call(name: string): () => void {
  const usual = document.title;
  document.title = t().invitation.call(wordName({ name }));
  const calling = document.title;
  alertPlayer();
  return () => {
    if (document.title === calling) document.title = usual;
  };
}
