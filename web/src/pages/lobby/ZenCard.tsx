// Starts a game against Zen: at once, or as an offer to a player whom nobody has joined.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { serverAway } from "../../api/connection";
import type { Minutes } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { withLadderText } from "../../i18n/ladder-text";
import { seekingText } from "../../i18n/seeking-text";
import { lazy } from "../../shell/route";
import { Row } from "./Row";

const loadOptions = async () => (await withLadderText(import("./ZenOptions"))).ZenOptions;
const Options = lazy(loadOptions);

interface ZenProps {
  minutes: Minutes;
  offered: boolean;
}

export function ZenCard({ minutes, offered }: ZenProps): VNode {
  const words = t().lobby.zen;
  const [open, setOpen] = useState(false);
  // They are fetched ahead, so that they open at once. A failure is told of when they are opened.
  useEffect(() => void loadOptions().catch(() => undefined), []);
  const art = <i class="token zen" />;
  return (
    <div class={`card way ${offered ? "offer" : ""}`}>
      {offered ? (
        <Row art={art} title={seekingText().offer} text={seekingText().offerText} />
      ) : (
        <Row
          art={art}
          title={words.title}
          text={serverAway.value ? words.offlineText : words.text}
          expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
      {(open || offered) && <Options minutes={minutes} />}
    </div>
  );
}
