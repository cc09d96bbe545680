// Making an invitation, and calling its host back when a friend has come.

import { effect, untracked } from "@preact/signals";
import { answerOf, api } from "../../platform/api/client";
import type { Invitation, Minutes } from "../../platform/api/types";
import { alertPlayer } from "../../platform/device/alert";
import { t } from "../../platform/language/catalogue";
import { labelledName } from "../../ui/widgets/PlayerName";
import { readyFriend } from "./callers";

export function fetchInvitation(id: string): Promise<Invitation> {
  return answerOf(api.GET("/invitations/{id}", { params: { path: { id } } }));
}

/** Makes an invitation in place of the player's open one, whose link then stops working. */
export function createInvitation(minutes: Minutes, rated: boolean): Promise<Invitation> {
  return answerOf(api.POST("/invitations", { body: { minutes, rated } }));
}

export function watchInvitations(): void {
  effect(() => {
    const friend = readyFriend.value;
    if (friend) return untracked(() => ring(t().invitation.call({ name: labelledName(friend) })));
  });
}

/** Rings, and shows the call as the tab's title until the returned function is called. */
export function ring(call: string): () => void {
  const usual = document.title;
  document.title = call;
  const calling = document.title;
  alertPlayer();
  return () => {
    if (document.title === calling) document.title = usual;
  };
}
