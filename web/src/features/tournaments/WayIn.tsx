// The ways into a tournament: a QR code, a code to type, and the screen that shows them to a room.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { isLocalOnly, reachableLink } from "../../domain/site/reachable";
import { addresses } from "../../platform/navigation/addresses";
import { Icon } from "../../ui/widgets/Icon";
import { QrCode } from "../../ui/widgets/QrCode";
import { grouped } from "./wording";

/** A code in large digits, beside the QR code of the `address` that it stands for. */
export function WayIn({ code, address }: { code: string; address: string }): VNode {
  const [words, link] = [tournamentText().invite, reachableLink(address)];
  return (
    <div class="way-in">
      <QrCode key={link.href} label={words.qr} text={link.href} />
      <div>
        <p>{words.typeAt({ address: link.host + addresses.join })}</p>
        <b class="join-code" translate={false}>
          {grouped(code)}
        </b>
        {isLocalOnly() && <small class="muted">{words.localOnly}</small>}
      </div>
    </div>
  );
}

export function ProjectorLink({ id, look = "button" }: { id: string; look?: string }): VNode {
  return (
    <a class={look} href={addresses.projector(id)} target="_blank" rel="noopener">
      <Icon name="eye" />
      {tournamentText().invite.projector}
    </a>
  );
}
