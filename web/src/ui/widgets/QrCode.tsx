// Text as a QR code. The encoder is fetched only when one is shown, so a friend never pays for it.

import type { VNode } from "preact";
import { useLoad } from "../../platform/api/loading";

/** The blank margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

export function QrCode({ label, text }: { label: string; text: string }): VNode {
  const { data: code } = useLoad(async () =>
    (await import("uqr")).encode(text, { ecc: "M", border: QUIET_ZONE }),
  );
  if (!code) return <div class="qr" />;
  const squares = code.data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={label}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
