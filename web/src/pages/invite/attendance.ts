// Keeps an invitation current, and tells the server that a player is there while they really are.

import { useEffect, useState } from "preact/hooks";
import { me } from "../../account/session";
import { API_ROOT, answerOf, api, type Failure, failureOf } from "../../api/client";
import { pollWhileVisible } from "../../api/polling";
import type { Invitation } from "../../api/types";
import { keepAwake } from "../../device/wake-lock";
import { enterGame } from "../../lobby/enter";
import { accepted, fetchInvitation } from "../../lobby/invitation";

/** The server forgets a player after 8 seconds, so one request may be lost. */
const POLL_MS = 3000;

export interface Attendance {
  invitation: Invitation;
  hosting: boolean;
  /** Whether this player wants the game: a host always, and a friend once they have accepted. */
  willing: boolean;
  failure: Failure | null;
}

export function useAttendance(first: Invitation): Attendance {
  const { id } = first;
  const [invitation, setInvitation] = useState(first);
  const [failure, setFailure] = useState<Failure | null>(null);
  const hosting = invitation.host.name === me.value?.name || me.value?.invitation?.id === id;
  const willing = hosting || (accepted.value === id && Boolean(me.value));
  const closed = Boolean(invitation.game) || failure === "invitation-not-found";

  useEffect(() => {
    if (closed) return;
    return pollWhileVisible({
      everyMs: POLL_MS,
      send: () => (willing ? sayReady(id) : fetchInvitation(id)),
      onAnswer(news) {
        if (willing && news.game) return enterGame(news.game);
        setInvitation(news);
        setFailure(null);
      },
      onError(error) {
        setFailure(failureOf(error));
        if (failureOf(error) === "invitation-taken") accepted.value = null;
      },
      onPause: () => willing && sayGone(id),
    });
  }, [willing, closed]);

  useEffect(() => (willing && !closed ? keepAwake() : undefined), [willing, closed]);
  return { invitation, hosting, willing, failure };
}

function sayReady(id: string): Promise<Invitation> {
  const body = { leave_zen: true };
  return answerOf(api.POST("/invitations/{id}/ready", { params: { path: { id } }, body }));
}

function sayGone(id: string): void {
  const address = `${API_ROOT}/invitations/${encodeURIComponent(id)}/ready`;
  // If this is lost, the server notices the silence.
  fetch(address, { method: "DELETE", keepalive: true }).catch(() => undefined);
}
