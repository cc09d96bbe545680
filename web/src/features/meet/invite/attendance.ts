// Keeps an invitation current, and tells the server that a player is there while they really are.

import { useEffect, useState } from "preact/hooks";
import { fetchInvitation } from "../../../domain/activity/invitation";
import { accepted, dispatch } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import {
  answerOf,
  api,
  deleteOnLeaving,
  type Failure,
  failureOf,
} from "../../../platform/api/client";
import { startPolling } from "../../../platform/api/polling";
import type { Invitation } from "../../../platform/api/types";
import { keepAwake } from "../../../platform/device/wake-lock";

/** The server forgets a player after 8 seconds, so one request may be lost. */
const POLL_MS = 3000;

/** The refusals after which it is no use saying "ready" again. */
const SHUT_OUT: Failure[] = [
  "invitation-taken",
  "invitation-not-found",
  "not-challenged",
  "not-accepted",
  "pupil",
];

export interface Attendance {
  invitation: Invitation;
  hosting: boolean;
  /** Whether this player wants the game: a host always, and a friend once they have accepted. */
  willing: boolean;
  /** Whether the server has taken their word for that. */
  heard: boolean;
  failure: Failure | null;
  decline(): Promise<void>;
}

export function useAttendance(first: Invitation): Attendance {
  const { id } = first;
  const [invitation, setInvitation] = useState(first);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [heard, setHeard] = useState(false);
  const hosting = invitation.host.name === me.value?.name || me.value?.invitation?.id === id;
  const willing = hosting || (accepted.value === id && Boolean(me.value));
  const closed =
    Boolean(invitation.game) || invitation.declined || failure === "invitation-not-found";

  useEffect(() => {
    if (closed) return;
    return startPolling({
      everyMs: POLL_MS,
      send: () => (willing ? sayReady(id) : fetchInvitation(id)),
      onAnswer(news) {
        if (willing && news.game) dispatch({ type: "game-begun", id: news.game });
        if (news.declined) takeBackYes(id);
        setInvitation(news);
        setHeard(willing);
        // That the player was turned away stays true, though they may still read the invitation.
        setFailure((last) => (last === "not-accepted" && !willing ? last : null));
      },
      onError(error) {
        setFailure(failureOf(error));
        if (SHUT_OUT.includes(failureOf(error))) takeBackYes(id);
      },
      onPause: () => willing && deleteOnLeaving(`/invitations/${encodeURIComponent(id)}/ready`),
    });
  }, [willing, closed]);

  useEffect(() => (willing && !closed ? keepAwake() : undefined), [willing, closed]);

  async function decline(): Promise<void> {
    await answerOf(api.POST("/invitations/{id}/decline", { params: { path: { id } } }));
    takeBackYes(id);
    setInvitation({ ...invitation, declined: true });
  }

  return { invitation, hosting, willing, heard, failure, decline };
}

export function takeBackYes(id: string): void {
  if (accepted.value === id) dispatch({ type: "accept", invitation: null });
}

async function sayReady(id: string): Promise<Invitation> {
  const options = { params: { path: { id } } };
  try {
    return await answerOf(api.POST("/invitations/{id}/ready", options));
  } catch (error) {
    if (failureOf(error) === "challenge-declined") return fetchInvitation(id);
    throw error;
  }
}
