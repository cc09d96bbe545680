// The home's main button: a game against the level that suits the player.

import { featText } from "virtual:text/feat";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { nextGame } from "../../domain/zen/next-game";
import { playZen } from "../../domain/zen/start";
import { t } from "../../platform/language/catalogue";
import { Face } from "../../ui/faces/Face";
import { Icon } from "../../ui/widgets/Icon";
import { LevelName } from "../../ui/widgets/PlayerName";
import "./play-now.css";

export function PlayNow(): VNode {
  const id = useId();
  const game = nextGame();
  // Its clock would run out unseen.
  if (runningGame.value) return <p class="play-now muted">{featText().map.finishFirst}</p>;
  return (
    <button
      type="button"
      class="button primary play-now"
      aria-label={t().front.play}
      aria-describedby={id}
      onClick={() => playZen(game)}
    >
      <Face level={game.opponent} />
      <span>
        <b>{t().front.play}</b>{" "}
        <small id={id}>
          <LevelName level={game.opponent} />
        </small>
      </span>
      <Icon name="play" />
    </button>
  );
}
