// Starts a game against Zen: at once, or as an offer to a player whom nobody has joined.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { serverAway } from "../../api/connection";
import type { Minutes, Zen } from "../../api/types";
import { SIDES } from "../../board/geometry";
import { t } from "../../i18n/catalogue";
import { playZen } from "../../lobby/zen";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { PlayerName } from "../../widgets/PlayerName";
import { Choice } from "./Choice";
import { Row } from "./Row";
import { useRemembered } from "./remembered";

const LEVELS: readonly Zen[] = ["zen-calm", "zen-master"];

interface ZenProps {
  minutes: Minutes;
  offered: boolean;
}

export function ZenCard({ minutes, offered }: ZenProps): VNode {
  const words = t().lobby.zen;
  const [open, setOpen] = useState(false);
  const art = <i class="token zen" />;
  return (
    <div class={`card way ${offered ? "offer" : ""}`}>
      {offered ? (
        <Row art={art} title={words.offer} text={words.offerText} />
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

function Options({ minutes }: { minutes: Minutes }): VNode {
  const words = t().lobby.zen;
  const [opponent, setOpponent] = useRemembered("zen-level", LEVELS, "zen-calm");
  const [side, setSide] = useRemembered("zen-side", SIDES, "soldiers");
  const action = useAction();
  const panel = useRef<HTMLDivElement>(null);

  // On a small phone the options open partly below the screen.
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);

  return (
    <div ref={panel} class="zen-options">
      <Choice
        legend={words.level}
        kind="levels"
        values={LEVELS}
        value={opponent}
        onChange={setOpponent}
      >
        {(level) => (
          <>
            <PlayerName name={words.levels[level].name} computer />
            <small>{words.levels[level].text}</small>
          </>
        )}
      </Choice>
      <Choice legend={words.side} kind="sides" values={SIDES} value={side} onChange={setSide}>
        {(value) => (
          <>
            <i class={`token ${value}`} />
            {t().sides[value]}
          </>
        )}
      </Choice>
      <Alert failure={action.failure} />
      <button
        type="button"
        class="button"
        disabled={action.busy}
        onClick={() => action.run(() => playZen({ opponent, side, minutes }))}
      >
        {words.start}
      </button>
    </div>
  );
}
