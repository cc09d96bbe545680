// The host's side: the link to pass on or whom they have challenged, and a way to take it back.

import { inviteText } from "virtual:text/invite";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Rivals } from "../../../domain/activity/Rivals";
import { findHostname, reachableLink } from "../../../domain/site/reachable";
import { answerOf, api, failureOf } from "../../../platform/api/client";
import type { Invitation } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { go } from "../../../platform/navigation/router";
import { isPupil } from "../../../platform/storage/roster";
import { useAction } from "../../../ui/widgets/action";
import { Copyable } from "../../../ui/widgets/Copyable";
import { Icon } from "../../../ui/widgets/Icon";
import { Alert } from "../../../ui/widgets/Notice";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { QrCode } from "../../../ui/widgets/QrCode";
import type { Attendance } from "./attendance";
import { Meanwhile } from "./Meanwhile";
import { Terms } from "./Terms";

const HOUR_MS = 3_600_000;
/** A device whose clock is wrong must not promise more than the server gives. */
const LIFE_HOURS = 24;

export function HostView({ invitation, failure }: Attendance): VNode {
  const words = inviteText().host;
  const { challenge } = inviteText();
  const { id, to } = invitation;
  const hours = Math.round((new Date(invitation.expires_at).getTime() - Date.now()) / HOUR_MS);
  const action = useAction();

  async function withdraw(): Promise<void> {
    await answerOf(api.DELETE("/invitations/{id}", { params: { path: { id } } })).catch(
      (error: unknown) => {
        // An earlier try may have been carried out, and its answer lost.
        if (failureOf(error) !== "invitation-not-found") throw error;
      },
    );
    go(addresses.lobby, "replaceState");
  }

  return (
    <div class="column invite">
      <section class="card">
        {to ? (
          <>
            <h1>{challenge.to({ name: labelledName(to) })}</h1>
            <p>{to.computer ? challenge.toComputer : challenge.text}</p>
          </>
        ) : (
          <Link id={id} code={invitation.code} />
        )}
        <Terms invitation={invitation} hosting />
      </section>
      <Alert failure={action.failure ?? failure} />
      <div class="awaiting">
        <Rivals calling />
        {to ? (
          <b>{inviteText().friend.waiting({ name: labelledName(to) })}</b>
        ) : (
          <p>
            <b>{words.waiting}</b>
            <small class="muted">
              {words.expires({ hours: Math.min(Math.max(hours, 1), LIFE_HOURS) })}
            </small>
          </p>
        )}
        <button
          type="button"
          class="button small"
          disabled={action.busy}
          onClick={() => action.run(withdraw)}
        >
          {words.withdraw}
        </button>
      </div>
      {/* A program answers at once, or not at all. */}
      {!to?.computer && <Meanwhile isChallenge={to !== null} />}
    </div>
  );
}

function Link({ id, code }: Pick<Invitation, "id" | "code">): VNode {
  const words = inviteText().host;
  const { href: link, host } = reachableLink(addresses.invitation(id));
  useEffect(() => void findHostname(), []);
  const canShare = "share" in navigator;

  function share(): void {
    // Closing the sheet counts as a failure, and the link is still there to copy.
    navigator.share({ text: words.message, url: link }).catch(() => undefined);
  }

  return (
    <>
      <h1>{words.title}</h1>
      <p>
        {words.text} {isPupil() && words.classmatesOnly}
      </p>
      <Copyable label={words.link} text={link} primary={!canShare}>
        {canShare && (
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" />
            {words.share}
          </button>
        )}
      </Copyable>
      {code && (
        <p class="read-out">
          {inviteText().readOut({ address: host + addresses.join })}
          <b translate={false}>
            {t().digits(code.slice(0, 3))} {t().digits(code.slice(3))}
          </b>
        </p>
      )}
      <div class="scan">
        <QrCode key={link} label={words.code} text={link} />
        <p class="muted">{words.scan}</p>
      </div>
    </>
  );
}
