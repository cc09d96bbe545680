// The buttons on another player's profile: challenge, watch, follow and block.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { me } from "../../account/session";
import type { Contact } from "../../api/types";
import { peopleText } from "../../i18n/people-text";
import { ChallengeButton } from "../../people/ChallengeButton";
import { setListed } from "../../people/contacts";
import { ReportButton } from "../../reports/ReportButton";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Confirm } from "../../widgets/Confirm";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import { wordName } from "../../widgets/PlayerName";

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

  return (
    <>
      {!blocked && (
        <>
          {!banned && <ChallengeButton name={name} look="primary" />}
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
            title: words.blockTitle(wordName({ name })),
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
