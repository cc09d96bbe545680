// Invites a friend, or goes back to the invitation that is open.

import { seekingText } from "virtual:text/seeking";
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { choices } from "../../../domain/activity/choices";
import { createInvitation, fetchInvitation } from "../../../domain/activity/invitation";
import { becomeGuest, me } from "../../../domain/player/session";
import { serverAway } from "../../../platform/api/connection";
import type { Invitation, Minutes } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { isPupil } from "../../../platform/storage/roster";
import { useAction } from "../../../ui/widgets/action";
import { Confirm } from "../../../ui/widgets/Confirm";
import { Alert } from "../../../ui/widgets/Notice";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { Roundel, Row } from "../../../ui/widgets/Row";

export function FriendCard({ minutes }: { minutes: Minutes }): VNode {
  const { friend, needsNetwork } = t().lobby;
  const action = useAction();
  /** An open invitation on other terms. Its link may have been sent, so the host is asked. */
  const [clash, setClash] = useState<Invitation>();
  const friendly = choices.friendly.value && me.value?.guest === false;
  const hasLink = Boolean(me.value?.invitation && !me.value.invitation.to);
  const fresh = friendly ? seekingText().friend.friendlyText : friend.text;
  const text = hasLink ? friend.openText : isPupil() ? seekingText().friend.classmate : fresh;

  const show = ({ id }: Invitation): void => go(addresses.invitation(id));

  async function create(): Promise<void> {
    setClash(undefined);
    show(await createInvitation(minutes, !choices.friendly.value && !isPupil()));
  }

  async function invite(): Promise<void> {
    // `me` may have been unknown so far.
    const { invitation, guest, computer } = await becomeGuest();
    if (!invitation) return create();
    const open = await fetchInvitation(invitation.id);
    // With a guest or a bot on either side, `rated` does not tell what the host asked for.
    const canBeRated = !guest && !computer && !isPupil() && !open.friend;
    const sameRating = !canBeRated || open.rated !== choices.friendly.value;
    if (!open.to && open.minutes === minutes && sameRating) show(open);
    else setClash(open);
  }

  return (
    <div class="card way">
      <Row
        art={<Roundel icon="share" />}
        title={hasLink ? friend.open : friend.title}
        text={serverAway.value ? needsNetwork : text}
        disabled={serverAway.value}
        onClick={() => action.run(invite)}
      />
      <Alert failure={action.failure} />
      {clash && (
        <Confirm
          words={wordClash(clash, minutes)}
          onYes={() => action.run(create)}
          onNo={() => show(clash)}
          onClose={() => setClash(undefined)}
        />
      )}
    </div>
  );
}

function wordClash(open: Invitation, minutes: Minutes): ComponentProps<typeof Confirm>["words"] {
  const { clash, clashText: text, replace, keep } = t().lobby.friend;
  const words = seekingText().friend;
  const answers = { yes: words.replace, no: words.keep };
  if (open.to) {
    return {
      title: words.challenge({ name: labelledName(open.to) }),
      text: words.challengeText,
      ...answers,
    };
  }
  if (open.minutes === minutes) {
    return { title: open.rated ? words.rated : words.unrated, text, ...answers };
  }
  return {
    title: clash({ minutes: open.minutes }),
    text,
    yes: replace({ minutes }),
    no: keep({ minutes: open.minutes }),
  };
}
