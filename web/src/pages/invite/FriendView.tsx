// The friend's side of an invitation: who asks, to what, and one tap to say yes.

import type { VNode } from "preact";
import { becomeGuest, me } from "../../account/session";
import { t } from "../../i18n/catalogue";
import { HouseRule } from "../../lobby/HouseRule";
import { accepted } from "../../lobby/invitation";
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

  async function toggle(): Promise<void> {
    await becomeGuest();
    accepted.value = willing ? null : id;
  }

  return (
    <div class="column invite">
      <section class="card invited">
        <Rivals calling={willing} />
        <div aria-live="polite">
          <h1>{willing ? words.waiting(name) : words.title(name)}</h1>
          <p>{willing ? words.waitingText : words.text}</p>
        </div>
        <Terms minutes={minutes} rating={hasAccount && !host.guest ? "rated" : "unrated"} />
        <Alert failure={action.failure ?? failure ?? (taken ? "invitation-taken" : null)} />
        <button
          type="button"
          class={willing ? "button" : "button primary"}
          onClick={() => action.busy || action.run(toggle)}
        >
          {willing ? t().lobby.cancel : words.accept}
        </button>
        {!willing && !hasAccount && !host.guest && <a href={addresses.signIn}>{words.signIn}</a>}
      </section>
      <HouseRule />
    </div>
  );
}
