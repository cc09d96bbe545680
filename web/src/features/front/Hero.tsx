// The front page's first screen, from which one tap starts a game.

import type { VNode } from "preact";
import { HouseRule } from "../../domain/activity/HouseRule";
import { runningGame } from "../../domain/activity/store";
import { playNow } from "../../domain/zen/start";
import { t } from "../../platform/language/catalogue";
import { addresses } from "../../platform/navigation/addresses";
import { inspect, START } from "../../platform/rules/rules";
import { Picture } from "../../ui/board/Board";
import { useAction } from "../../ui/widgets/action";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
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
          <Icon name="person" />
          {front.opponents}
        </li>
        {/* It is untrue over plain HTTP. As the last, it can go from the page that the build drew. */}
        {globalThis.isSecureContext !== false && (
          <li>
            <Icon name="offline" />
            {front.offline}
          </li>
        )}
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
        {runningGame.value ? t().front.backToGame : t().front.play}
      </button>
      <Alert failure={action.failure} />
    </>
  );
}
