// What every embedded page has: a board as large as fits, and a way to the site.

import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { sharedLink } from "../../platform/navigation/link";
import emblem from "../../ui/art/emblem.svg";
import { useSize } from "../../ui/layout/size";
import "./embed.css";

interface FrameProps {
  /** The same thing's address on the site. */
  address: string;
  above: ComponentChildren;
  board: ComponentChildren;
  below: ComponentChildren;
  /** The buttons. */
  children: ComponentChildren;
}

export function Frame({ address, above, board, below, children }: FrameProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  useSize(area, ({ style, clientHeight }) => {
    style.setProperty("--area-height", `${clientHeight}px`);
  });
  return (
    <div class="embed">
      <SiteLink address={address} />
      <div class="embed-above">{above}</div>
      <div class="embed-board" ref={area}>
        {board}
      </div>
      <div class="embed-below">{below}</div>
      <div class="embed-buttons">{children}</div>
    </div>
  );
}

/** Says why there is no board. */
export function Trouble({ text, cause }: { text: string; cause?: string }): VNode {
  return (
    <div class="embed-trouble">
      <i class="token t3rminators" />
      <p role="alert">
        <b>{text}</b> {cause}
      </p>
      <SiteLink address={addresses.front} />
    </div>
  );
}

function SiteLink({ address }: { address: string }): VNode {
  return (
    <h1 class="embed-site">
      <a href={sharedLink(address)} target="_blank" rel="noopener">
        <img src={emblem} alt="" />
        {t().site.name}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 17L17 7M9 7h8v8" />
        </svg>
      </a>
    </h1>
  );
}
