// The button that shares a daily puzzle. The code that draws it is fetched at the first press.

import { shareText } from "virtual:text/share";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/language/catalogue";
import { lazy } from "../../ui/route";
import { Icon } from "../../ui/widgets/Icon";
import { Sheet } from "../../ui/widgets/Sheet";
import type { DailyResult } from "./picture";

const ShareDaily = lazy(async () => (await shareText.alongside(import("./ShareDaily"))).ShareDaily);

/** Where room is short, it is `brief`: an icon alone. */
export function ShareButton({ brief, ...result }: DailyResult & { brief: boolean }): VNode {
  const [open, setOpen] = useState(false);
  const label = t().result.share;
  return (
    <>
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <Icon name="share" />
        {!brief && label}
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <ShareDaily {...result} />
        </Sheet>
      )}
    </>
  );
}
