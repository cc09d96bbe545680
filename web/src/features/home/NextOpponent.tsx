// The level that suits the player, or another of their choice, a tap away from a game.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { nextGame } from "../../domain/zen/next-game";
import { playZen } from "../../domain/zen/start";
import type { Zen } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { Icon } from "../../ui/widgets/Icon";
import { AllLevels } from "../zen/public/AllLevels";
import { Rung } from "../zen/public/Rung";

export function NextOpponent(): VNode {
  const [chosen, setChosen] = useState<Zen>();
  const suggested = nextGame();
  const opponent = chosen ?? suggested.opponent;
  const words = ladderText().home;
  return (
    <section class="card next-opponent" aria-label={words.next}>
      <h2>{words.next}</h2>
      <Rung level={opponent} />
      {/* Its clock would run out unseen. */}
      {runningGame.value ? (
        <p class="muted">{words.finishFirst}</p>
      ) : (
        <button
          type="button"
          class="button primary"
          onClick={() => playZen({ ...suggested, opponent })}
        >
          <Icon name="play" />
          {t().front.play}
        </button>
      )}
      <AllLevels chosen={opponent} onChoose={setChosen} />
    </section>
  );
}
