// The host's side of an invitation: ways to pass the link on, and a way to take it back.

import type { VNode } from "preact";
import { answerOf, api, failureOf } from "../../api/client";
import { t } from "../../i18n/catalogue";
import { Rivals } from "../../lobby/Rivals";
import { sharedLink } from "../../share/link";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useAction } from "../../widgets/action";
import { Copyable } from "../../widgets/Copyable";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import type { Attendance } from "./attendance";
import { QrCode } from "./QrCode";
import { Terms } from "./Terms";

const HOUR_MS = 3_600_000;
/** A device whose clock is wrong must not promise more than the server gives. */
const LIFE_HOURS = 24;

export function HostView({ invitation, failure }: Attendance): VNode {
  const words = t().invitation.host;
  const { id, minutes, host } = invitation;
  const link = sharedLink(addresses.invitation(id));
  const hours = Math.round((new Date(invitation.expires_at).getTime() - Date.now()) / HOUR_MS);
  const canShare = "share" in navigator;
  const action = useAction();

  function share(): void {
    // Closing the sheet counts as a failure, and the link is still there to copy.
    navigator.share({ text: words.message, url: link }).catch(() => undefined);
  }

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
        <h1>{words.title}</h1>
        <p>{words.text}</p>
        <Copyable label={words.link} text={link} primary={!canShare}>
          {canShare && (
            <button type="button" class="button primary" onClick={share}>
              <Icon name="share" />
              {words.share}
            </button>
          )}
        </Copyable>
        <div class="scan">
          <QrCode label={words.code} text={link} />
          <p class="muted">{words.scan}</p>
        </div>
        <Terms minutes={minutes} rating={host.guest ? "unrated" : "ratedIf"} />
      </section>
      <Alert failure={action.failure ?? failure} />
      <div class="awaiting">
        <Rivals calling />
        <p>
          <b>{words.waiting}</b>
          <small class="muted">{words.expires(Math.min(Math.max(hours, 1), LIFE_HOURS))}</small>
        </p>
        <button
          type="button"
          class="button small"
          disabled={action.busy}
          onClick={() => action.run(withdraw)}
        >
          {words.withdraw}
        </button>
      </div>
    </div>
  );
}
