// The side of an invited friend or a challenged player: who asks, to what, and one tap to say yes.

import { inviteText } from "virtual:text/invite";
import type { VNode } from "preact";
import { HouseRule } from "../../../domain/activity/HouseRule";
import { Rivals } from "../../../domain/activity/Rivals";
import { dispatch } from "../../../domain/activity/store";
import { becomeGuest, me } from "../../../domain/player/session";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useAction } from "../../../ui/widgets/action";
import { Alert } from "../../../ui/widgets/Notice";
import { labelledName } from "../../../ui/widgets/PlayerName";
import type { Attendance } from "./attendance";
import { Terms } from "./Terms";
import { Waiting } from "./Waiting";

export function FriendView({ invitation, willing, heard, failure, decline }: Attendance): VNode {
  const words = inviteText().friend;
  const { challenge } = inviteText();
  const { id, host, host_ready, friend, to, rated } = invitation;
  const name = labelledName(host);
  const hasAccount = me.value?.guest === false;
  const taken = friend && friend.name !== me.value?.name;
  const action = useAction();

  async function accept(): Promise<void> {
    await becomeGuest();
    dispatch({ type: "accept", invitation: id });
  }

  // Until the server has heard the yes, it may yet be refused.
  if (willing && !host_ready && heard) return <Waiting name={name} failure={failure} />;
  return (
    <div class="column invite">
      <section class="card invited">
        <Rivals calling={willing} />
        <h1>{to ? challenge.from({ name }) : words.title({ name })}</h1>
        <p class="muted">{to || hasAccount ? challenge.text : words.text}</p>
        <Terms invitation={invitation} hosting={false} />
        {/* Nothing above this button changes, and it never undoes itself. */}
        <button
          type="button"
          class="button primary"
          aria-disabled={willing}
          onClick={() => willing || action.run(accept)}
        >
          {willing ? words.waiting({ name }) : words.accept}
        </button>
        <Alert failure={action.failure ?? failure ?? (taken ? "invitation-taken" : null)} />
        {willing && (
          <button
            type="button"
            class="button"
            onClick={() => dispatch({ type: "accept", invitation: null })}
          >
            {t().lobby.cancel}
          </button>
        )}
        {!willing && to && (
          <button type="button" class="button" onClick={() => action.run(decline)}>
            {challenge.decline}
          </button>
        )}
        {!willing && !hasAccount && rated && <a href={addresses.signIn}>{words.signIn}</a>}
      </section>
      <HouseRule />
    </div>
  );
}
