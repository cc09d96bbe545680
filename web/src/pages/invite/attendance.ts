// Keeps an invitation current, and tells the server that a player is there while they really are.

import { useEffect, useState } from "preact/hooks";
import { me } from "../../account/session";
import { accepted, dispatch } from "../../activity/store";
import { answerOf, api, deleteOnLeaving, type Failure, failureOf } from "../../api/client";
import { startPolling } from "../../api/polling";
import type { Invitation } from "../../api/types";
import { keepAwake } from "../../device/wake-lock";
import { fetchInvitation } from "../../lobby/invitation";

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
    return startPolling({
      everyMs: POLL_MS,
      send: () => (willing ? sayReady(id) : fetchInvitation(id)),
      onAnswer(news) {
        if (willing && news.game) dispatch({ type: "game-begun", id: news.game });
        setInvitation(news);
        setFailure(null);
      },
      onError(error) {
        setFailure(failureOf(error));
        const gone = ["invitation-taken", "invitation-not-found"].includes(failureOf(error));
        if (gone && accepted.value === id) dispatch({ type: "accept", invitation: null });
      },
      onPause: () => willing && deleteOnLeaving(`/invitations/${encodeURIComponent(id)}/ready`),
    });
  }, [willing, closed]);

  useEffect(() => (willing && !closed ? keepAwake() : undefined), [willing, closed]);
  return { invitation, hosting, willing, failure };
}

function sayReady(id: string): Promise<Invitation> {
  const body = { leave_zen: true };
  return answerOf(api.POST("/invitations/{id}/ready", { params: { path: { id } }, body }));
}
