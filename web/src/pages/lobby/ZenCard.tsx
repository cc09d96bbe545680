// Starts a game against Zen: at once, or as an offer to a player whom nobody has joined.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { answerOf, api } from "../../api/client";
import type { Minutes, Zen } from "../../api/types";
import { SIDES, type Side } from "../../board/geometry";
import { t } from "../../i18n/catalogue";
import { cancelSeek } from "../../lobby/seek";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useAction } from "../../widgets/action";
import { Alert } from "../../widgets/Notice";
import { PlayerName } from "../../widgets/PlayerName";
import { Choice } from "./Choice";

const LEVELS: readonly Zen[] = ["zen-calm", "zen-master"];

export function ZenCard({ minutes, offered }: { minutes: Minutes; offered: boolean }): VNode {
  const words = t().lobby.zen;
  const [opponent, setOpponent] = useState<Zen>("zen-calm");
  const [side, setSide] = useState<Side>("soldiers");
  const action = useAction();

  async function start(): Promise<void> {
    // A person who turned up at the last moment comes first.
    if (offered && !(await cancelSeek())) return;
    const game = await answerOf(api.POST("/games", { body: { opponent, side, minutes } }));
    go(addresses.game(game.id));
  }

  return (
    <section class={`card opponent ${offered ? "offer" : ""}`}>
      <i class="token zen" />
      <div>
        <h2>{offered ? words.offer : words.title}</h2>
        <p class="muted">{offered ? words.offerText : words.text}</p>
      </div>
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
        class="button zen"
        disabled={action.busy}
        onClick={() => action.run(start)}
      >
        {words.start}
      </button>
    </section>
  );
}
