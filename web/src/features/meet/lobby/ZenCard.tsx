// Starts a game against Zen: at once, or as an offer to a player whom nobody has joined.

import { ladderText } from "virtual:text/ladder";
import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { serverAway } from "../../../platform/api/connection";
import type { Minutes } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Row } from "../../../ui/widgets/Row";

const loadOptions = async () => (await ladderText.with(import("./ZenOptions"))).ZenOptions;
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
