// The front page's first screen, from which one tap starts a game.

import type { VNode } from "preact";
import { me } from "../../account/session";
import { Picture } from "../../board/Board";
import { t } from "../../i18n/catalogue";
import { HouseRule } from "../../lobby/HouseRule";
import { playNow } from "../../lobby/zen";
import { inspect, START } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import { Island } from "./Island";

export function Hero(): VNode {
  const { front } = t();
  return (
    <section class="hero">
      <div class="pitch">
        <p class="eyebrow">{front.eyebrow}</p>
        <h1>{t().site.name}</h1>
        <p class="lead">{front.lead}</p>
        <div class="ways-in">
          <PlayNow />
          <a class="button" href={addresses.lobby}>
            {front.otherWays}
          </a>
        </div>
        <HouseRule />
      </div>
      <Island id="showpiece" tag="div" class="showpiece" still>
        <StartingPosition />
      </Island>
      <ul class="facts">
        <li>
          <Icon name="heart" />
          {front.free}
        </li>
        <li>
          <Icon name="offline" />
          {front.offline}
        </li>
        <li>
          <Icon name="person" />
          {front.opponents}
        </li>
      </ul>
    </section>
  );
}

function StartingPosition(): VNode {
  return <Picture label={t().front.heroBoard} pieces={inspect(START).pieces} />;
}

export function PlayNow(): VNode {
  const action = useAction();
  return (
    <>
      <button
        type="button"
        class="button primary"
        disabled={action.busy}
        onClick={() => action.run(playNow)}
      >
        <Icon name="play" />
        {me.value?.playing.length ? t().front.backToGame : t().front.play}
      </button>
      <Alert failure={action.failure} />
    </>
  );
}
