// The site's address for the phones in the room, as a QR code and in large letters.

import { setupText } from "virtual:text/setup";
import type { VNode } from "preact";
import { reachableLink } from "../../domain/site/reachable";
import { addresses } from "../../platform/navigation/addresses";
import { QrCode } from "../../ui/widgets/QrCode";
import "./set-up.css";

export function ScanThis(): VNode {
  const [words, link] = [setupText().network, reachableLink(addresses.front)];
  return (
    <div class="scan-this">
      <QrCode key={link.href} label={words.qr} text={link.href} />
      <div>
        <p>{words.scan}</p>
        <b translate={false}>{link.host}</b>
        <small class="muted">{words.firewall}</small>
      </div>
    </div>
  );
}
