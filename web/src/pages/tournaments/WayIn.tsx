// The ways into a tournament: a QR code, and a code to type.

import type { VNode } from "preact";
import { tournamentText } from "../../i18n/tournament-text";
import { sharedLink } from "../../share/link";
import { addresses } from "../../shell/addresses";
import { grouped } from "../../tournament/wording";
import { QrCode } from "../../widgets/QrCode";

const THIS_COMPUTER = /^(localhost|127\.|0\.0\.0\.0|\[::1?\])/;

/** A code in large digits, beside the QR code of the `address` that it stands for. */
export function WayIn({ code, address }: { code: string; address: string }): VNode {
  const words = tournamentText().invite;
  return (
    <div class="way-in">
      <QrCode key={sharedLink(address)} label={words.qr} text={sharedLink(address)} />
      <div>
        <p>{words.typeAt(location.host + addresses.join)}</p>
        <b class="join-code" translate={false}>
          {grouped(code)}
        </b>
        {THIS_COMPUTER.test(location.host) && <small class="muted">{words.localOnly}</small>}
      </div>
    </div>
  );
}
