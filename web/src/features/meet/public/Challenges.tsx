// Challenges to the player: as a list, and one whose challenger is waiting as a notice.

import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchInvitation } from "../../../domain/activity/invitation";
import { listedOnPage } from "../../../domain/activity/RunningGame";
import { accepted, dispatch, isPlaying } from "../../../domain/activity/store";
import { me } from "../../../domain/player/session";
import { answerOf, api, failureOf } from "../../../platform/api/client";
import { serverAway } from "../../../platform/api/connection";
import { useLoad } from "../../../platform/api/loading";
import type { Me } from "../../../platform/api/types";
import { playSound } from "../../../platform/device/sounds";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go, path } from "../../../platform/navigation/router";
import { useAction } from "../../../ui/widgets/action";
import { Alert } from "../../../ui/widgets/Notice";
import { labelledName, PlayerName } from "../../../ui/widgets/PlayerName";
import "../calls/calls.css";

type Challenge = Me["challenges"][number];

/** Besides any whose challenger is waiting. Older ones show as these are answered. */
const MOST_LISTED = 3;

/** A challenger who comes and goes is heard only once. */
const heard = new Set<string>();

/** Those that can be answered now. */
function openChallenges(): readonly Challenge[] {
  return isPlaying.value || serverAway.value ? [] : (me.value?.challenges ?? []);
}

export function ChallengeList(): VNode | null {
  const words = seekingText().challenges;
  const challenges = openChallenges().filter(
    ({ host_ready }, index) => host_ready || index < MOST_LISTED,
  );
  const own = me.value?.invitation?.to ? me.value.invitation.id : null;
  if (challenges.length === 0 && !own) return null;
  return (
    <section class="card challenges" aria-label={words.title}>
      <h2>{words.title}</h2>
      <ul aria-live="polite">
        {challenges.map((challenge) => (
          <li key={challenge.id} class="call challenge">
            <p>
              <Challenger {...challenge} />
              {challenge.host_ready && <small class="waiting-now">{words.waiting}</small>}
            </p>
            <Answers id={challenge.id} />
          </li>
        ))}
        {own && <OwnChallenge key={own} id={own} />}
      </ul>
    </section>
  );
}

function OwnChallenge({ id }: { id: string }): VNode | null {
  const to = useLoad(() => fetchInvitation(id)).data?.to;
  const words = seekingText().challenges;
  return to ? (
    <li class="call">
      <p>{words.own({ name: labelledName(to) })}</p>
      <a class="button small" href={addresses.invitation(id)}>
        {words.open}
      </a>
    </li>
  ) : null;
}

export function ChallengeCall(): VNode | null {
  // One whose challenger plays Zen meanwhile stays, since a yes calls them back.
  // It is the oldest, so that a new one does not take its place under a finger.
  const challenge = openChallenges()
    .filter(
      ({ id, host_ready }) =>
        (host_ready || heard.has(id)) && path.value !== addresses.invitation(id),
    )
    .pop();
  useEffect(() => {
    if (!challenge || heard.has(challenge.id)) return;
    heard.add(challenge.id);
    playSound("called");
  }, [challenge?.id]);
  if (!challenge || listedOnPage.value) return null;
  return (
    <div key={challenge.id} class="toast call challenge">
      <p>
        {seekingText().challenges.from} <Challenger {...challenge} />
      </p>
      <Answers id={challenge.id} />
    </div>
  );
}

function Challenger({ from, computer, minutes, rated }: Challenge): VNode {
  const words = t().invitation;
  return (
    <>
      <PlayerName name={from} computer={computer} />{" "}
      <small class="muted">
        {words.minutes({ count: minutes })} · {rated ? words.rated : words.unrated}
      </small>{" "}
    </>
  );
}

function Answers({ id }: { id: string }): VNode {
  const words = seekingText().challenges;
  const action = useAction();

  function accept(): void {
    dispatch({ type: "accept", invitation: id });
    go(addresses.invitation(id));
  }

  async function decline(): Promise<void> {
    if (accepted.value === id) dispatch({ type: "accept", invitation: null });
    await answerOf(api.POST("/invitations/{id}/decline", { params: { path: { id } } })).catch(
      (error: unknown) => {
        // One that has been withdrawn needs no answer.
        if (failureOf(error) !== "invitation-not-found") throw error;
      },
    );
  }

  return (
    <>
      <span class="answers">
        <button type="button" class="button primary small" onClick={accept}>
          {words.accept}
        </button>
        <button
          type="button"
          class="button small"
          disabled={action.busy}
          onClick={() => action.run(decline)}
        >
          {words.decline}
        </button>
      </span>
      <Alert failure={action.failure} />
    </>
  );
}
