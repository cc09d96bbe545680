// An invitation's page, where its host and their friend meet.

import { inviteText } from "virtual:text/invite";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fetchInvitation } from "../../../domain/activity/invitation";
import { Rivals } from "../../../domain/activity/Rivals";
import { me, meKnown } from "../../../domain/player/session";
import { useLoad } from "../../../platform/api/loading";
import type { Invitation } from "../../../platform/api/types";
import { t, wordFailure } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { useTitle } from "../../../platform/navigation/title";
import { Redirect } from "../../../ui/route";
import { NotLoaded } from "../../../ui/widgets/Notice";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { takeBackYes, useAttendance } from "./attendance";
import { FriendView } from "./FriendView";
import { HostView } from "./HostView";
import "./invite.css";

export function InvitePage({ id }: { id: string }): VNode {
  const loading = useLoad(() => inviteText.alongside(fetchInvitation(id)));
  const first = loading.data;
  useTitle(first?.to ? inviteText().challenge.title : t().invitation.title);
  const gone = loading.failure === "invitation-not-found";
  useEffect(() => {
    if (gone) takeBackYes(id);
  }, [gone]);
  if (gone) return <Gone />;
  // What the page is for depends on who is looking.
  if (!first || !meKnown.value) return <NotLoaded {...loading} />;
  // Only a pupil is neither a guest, a bot nor rated, and the server shows none but a classmate.
  const isFromClass = !first.host.guest && !first.host.computer && first.host.rating === null;
  if (me.value?.pupil && !isFromClass) return <Closed title={wordFailure("pupil")} />;
  return <Meeting first={first} />;
}

function Meeting({ first }: { first: Invitation }): VNode {
  const attendance = useAttendance(first);
  const { invitation, hosting, failure } = attendance;
  const { game, host, to, declined } = invitation;
  const { challenge } = inviteText();
  if (game && me.value?.playing.includes(game)) return <Redirect to={addresses.game(game)} />;
  if (game) return <Used game={game} />;
  if (failure === "invitation-not-found") return <Gone />;
  if (to && !hosting && to.name !== me.value?.name) {
    return (
      <Closed title={challenge.others({ from: labelledName(host), to: labelledName(to) })}>
        {me.value?.guest !== false && !to.guest && (
          <a class="button" href={addresses.signIn}>
            {challenge.signIn}
          </a>
        )}
      </Closed>
    );
  }
  if (to && declined) {
    return (
      <Closed
        title={hosting ? challenge.declinedBy({ name: labelledName(to) }) : challenge.declined}
      />
    );
  }
  return hosting ? <HostView {...attendance} /> : <FriendView {...attendance} />;
}

function Gone(): VNode {
  return <Closed title={wordFailure("invitation-not-found")} />;
}

function Used({ game }: { game: string }): VNode {
  const words = inviteText();
  return (
    <Closed title={words.used}>
      <a class="button" href={addresses.game(game)}>
        {words.seeGame}
      </a>
    </Closed>
  );
}

/** Says why there is no game here for this reader. */
function Closed({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <Rivals />
      <h1>{title}</h1>
      {children}
      <a class="button primary" href={addresses.lobby}>
        {t().invitation.ownGame}
      </a>
    </div>
  );
}
