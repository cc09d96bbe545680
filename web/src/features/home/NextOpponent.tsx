// The level that suits the player, or another of their choice, a tap away from a game.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../domain/activity/store";
import { nextGame } from "../../domain/zen/next-game";
import { playZen } from "../../domain/zen/start";
import type { Zen } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { useAction } from "../../ui/widgets/action";
import { Icon } from "../../ui/widgets/Icon";
import { Alert } from "../../ui/widgets/Notice";
import { AllLevels } from "../zen/public/AllLevels";
import { Rung } from "../zen/public/Rung";

export function NextOpponent(): VNode {
  const [chosen, setChosen] = useState<Zen>();
  const action = useAction();
  const suggested = nextGame();
  const opponent = chosen ?? suggested.opponent;
  const words = ladderText().home;
  return (
    <section class="card next-opponent" aria-label={words.next}>
      <h2>{words.next}</h2>
      <Rung level={opponent} />
      {/* The server starts no game against Zen until the one in progress is over. */}
      {runningGame.value ? (
        <p class="muted">{words.finishFirst}</p>
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={action.busy}
          onClick={() => action.run(() => playZen({ ...suggested, opponent }))}
        >
          <Icon name="play" />
          {t().front.play}
        </button>
      )}
      <Alert failure={action.failure} />
      <AllLevels chosen={opponent} onChoose={setChosen} />
    </section>
  );
}
