// An invitation's page, where its host and their friend meet.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { me, meKnown } from "../../account/session";
import { accepted, dispatch } from "../../activity/store";
import { useLoad } from "../../api/loading";
import type { Invitation } from "../../api/types";
import { t, wordFailure } from "../../i18n/catalogue";
import { fetchInvitation } from "../../lobby/invitation";
import { Rivals } from "../../lobby/Rivals";
import { addresses } from "../../shell/addresses";
import { Redirect } from "../../shell/route";
import { useTitle } from "../../shell/title";
import { NotLoaded } from "../../widgets/Notice";
import { useAttendance } from "./attendance";
import { FriendView } from "./FriendView";
import { HostView } from "./HostView";
import "./invite.css";

export function InvitePage({ id }: { id: string }): VNode {
  const loading = useLoad(() => fetchInvitation(id));
  useTitle(t().invitation.title);
  const gone = loading.failure === "invitation-not-found";
  useEffect(() => {
    if (gone && accepted.value === id) dispatch({ type: "accept", invitation: null });
  }, [gone]);
  if (gone) return <Closed />;
  // What the page is for depends on who is looking.
  if (!loading.data || !meKnown.value) return <NotLoaded {...loading} />;
  return <Meeting first={loading.data} />;
}

function Meeting({ first }: { first: Invitation }): VNode {
  const attendance = useAttendance(first);
  const { game } = attendance.invitation;
  if (game && me.value?.playing.includes(game)) return <Redirect to={addresses.game(game)} />;
  if (game) return <Closed game={game} />;
  if (attendance.failure === "invitation-not-found") return <Closed />;
  return attendance.hosting ? <HostView {...attendance} /> : <FriendView {...attendance} />;
}

function Closed({ game }: { game?: string }): VNode {
  const words = t().invitation;
  return (
    <div class="notice">
      <Rivals />
      <h1>{game ? words.used : wordFailure("invitation-not-found")}</h1>
      {game && (
        <a class="button" href={addresses.game(game)}>
          {words.seeGame}
        </a>
      )}
      <a class="button primary" href={addresses.lobby}>
        {words.ownGame}
      </a>
    </div>
  );
}
