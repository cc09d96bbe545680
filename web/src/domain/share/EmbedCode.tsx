// The code that puts a board on another site's page. It is folded away, since few want it.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { Copyable } from "../../ui/widgets/Copyable";
import { iframeFor } from "./iframe";
import "./share.css";

/** `address` is the board's own, such as `/game/ID`, or `/puzzle` for the daily one. */
export function EmbedCode({ address }: { address: string }): VNode {
  const words = shareText().embed;
  return (
    <details class="embed-code">
      <summary>{words.title}</summary>
      <Copyable key={address} label={words.code} text={iframeFor(address, t().site.name)} />
    </details>
  );
}
