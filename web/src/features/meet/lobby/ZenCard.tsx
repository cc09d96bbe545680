// Starts a game against Zen: at once, or as an offer to a player whom nobody has joined.

import { ladderText } from "virtual:text/ladder";
import { seekingText } from "virtual:text/seeking";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../platform/language/catalogue";
import { lazy } from "../../../ui/route";
import { Row } from "../../../ui/widgets/Row";

const loadOptions = async () => (await ladderText.alongside(import("./ZenOptions"))).ZenOptions;
const Options = lazy(loadOptions);

export function ZenCard({ offered }: { offered: boolean }): VNode {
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
          text={words.text}
          expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
      {(open || offered) && <Options />}
    </div>
  );
}
