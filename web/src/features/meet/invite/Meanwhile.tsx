// What a host can do instead of watching the page: be notified, or play Zen.

import { inviteText } from "virtual:text/invite";
import { notificationsText } from "virtual:text/notifications";
import type { VNode } from "preact";
import { useSwitching } from "../../../domain/notifications/switching";
import { playNow } from "../../../domain/zen/start";
import { useAction } from "../../../ui/widgets/action";
import { Alert } from "../../../ui/widgets/Notice";

export function Meanwhile({ isChallenge }: { isChallenge: boolean }): VNode {
  const words = inviteText().meanwhile;
  const zen = useAction();
  return (
    <section class="card meanwhile">
      <h2>{words.title}</h2>
      <TellMe isChallenge={isChallenge} />
      <button type="button" class="button" disabled={zen.busy} onClick={() => zen.run(playNow)}>
        {words.zen}
      </button>
      <Alert failure={zen.failure} />
      <small class="muted">{words.zenText}</small>
    </section>
  );
}

function TellMe({ isChallenge }: { isChallenge: boolean }): VNode | null {
  const switching = useSwitching();
  if (!switching) return null;
  const { on, possible, trouble, busy, failure, toggle } = switching;
  const words = inviteText().meanwhile;
  // Nobody is sent to another browser with this invitation: there they would not be its host.
  const advice = trouble && `${trouble} ${isChallenge ? words.keepOpen : words.instead}`;
  return (
    <>
      {possible && !on && (
        <button type="button" class="button" aria-disabled={busy} onClick={toggle}>
          {isChallenge ? words.tellMeAccepted : words.tellMe}
        </button>
      )}
      <p aria-live="polite">{on ? words.willTell : busy ? notificationsText().working : advice}</p>
      <Alert failure={failure} />
    </>
  );
}
