// The buttons on another player's profile: challenge, watch, follow and block.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../domain/player/session";
import { ReportButton } from "../../domain/reports/ReportButton";
import type { Contact } from "../../platform/api/types";
import { addresses } from "../../platform/navigation/addresses";
import { useAction } from "../../ui/widgets/action";
import { Confirm } from "../../ui/widgets/Confirm";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { labelledName } from "../../ui/widgets/PlayerName";
import { ChallengeButton } from "./ChallengeButton";
import { setListed } from "./contacts";

export function ContactActions({
  contact,
  banned,
  onChange,
}: {
  contact: Contact;
  banned: boolean;
  onChange(): void;
}): VNode {
  const words = peopleText().contact;
  const { name, game, following, blocked } = contact;
  const action = useAction();
  const [asking, setAsking] = useState(false);

  function set(list: "following" | "blocked", listed: boolean): void {
    setAsking(false);
    void action.run(() => setListed(list, name, listed).then(onChange));
  }

  if (me.value?.pupil) return <ChallengeButton contact={contact} look="primary" />;
  return (
    <>
      {" "}
      {!blocked && (
        <>
          {!banned && <ChallengeButton contact={contact} look="primary" />}
          <button type="button" class="button small" onClick={() => set("following", !following)}>
            {following ? words.unfollow : words.follow}
          </button>
        </>
      )}
      {me.value && (
        <button
          type="button"
          class="button small"
          onClick={() => (blocked ? set("blocked", false) : setAsking(true))}
        >
          {blocked ? words.unblock : words.block}
        </button>
      )}
      <ReportButton look="button small" player={name} />
      {game && (
        <a class="button small" href={addresses.game(game)}>
          <Icon name="eye" />
          {words.watch}
        </a>
      )}
      <Alert failure={action.failure} />
      {asking && (
        <Confirm
          words={{
            title: words.blockTitle({ name: labelledName(contact) }),
            text: words.blockText,
            yes: words.block,
            no: words.keep,
          }}
          onYes={() => set("blocked", true)}
          onNo={() => setAsking(false)}
        />
      )}
    </>
  );
}
