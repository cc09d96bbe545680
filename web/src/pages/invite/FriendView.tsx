// The friend's side of an invitation: who asks, to what, and one tap to say yes.

import type { VNode } from "preact";
import { becomeGuest, me } from "../../account/session";
import { dispatch } from "../../activity/store";
import { t } from "../../i18n/catalogue";
import { HouseRule } from "../../lobby/HouseRule";
import { Rivals } from "../../lobby/Rivals";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { wordName } from "../../widgets/PlayerName";
import type { Attendance } from "./attendance";
import { Terms } from "./Terms";

export function FriendView({ invitation, willing, failure }: Attendance): VNode {
  const words = t().invitation.friend;
  const { id, minutes, host, friend } = invitation;
  const name = wordName(host);
  const hasAccount = me.value?.guest === false;
  const taken = friend && friend.name !== me.value?.name;
  const action = useAction();

  async function accept(): Promise<void> {
    await becomeGuest();
    dispatch({ type: "accept", invitation: id });
  }

  return (
    <div class="column invite">
      <section class="card invited">
        <Rivals calling={willing} />
        <h1>{words.title(name)}</h1>
        <p class="muted">{words.text}</p>
        <Terms minutes={minutes} rating={hasAccount && !host.guest ? "rated" : "unrated"} />
        {/* Nothing above this button changes, and it never undoes itself. */}
        <button
          type="button"
          class="button primary"
          aria-disabled={willing}
          onClick={() => willing || action.run(accept)}
        >
          {willing ? words.waiting(name) : words.accept}
        </button>
        <Alert failure={action.failure ?? failure ?? (taken ? "invitation-taken" : null)} />
        <p aria-live="polite">{willing && words.waitingText}</p>
        {willing && (
          <button
            type="button"
            class="button"
            onClick={() => dispatch({ type: "accept", invitation: null })}
          >
            {t().lobby.cancel}
          </button>
        )}
        {!willing && !hasAccount && !host.guest && <a href={addresses.signIn}>{words.signIn}</a>}
      </section>
      <HouseRule />
    </div>
  );
}
