// The level that suits the player, or another of their choice, a tap away from a game.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { runningGame } from "../../activity/store";
import type { Zen } from "../../api/types";
import { t } from "../../i18n/catalogue";
import { ladderText } from "../../i18n/ladder-text";
import { AllLevels } from "../../ladder/AllLevels";
import { nextGame } from "../../ladder/next-game";
import { Rung } from "../../ladder/Rung";
import { playZen } from "../../lobby/zen";
import { useAction } from "../../widgets/action";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";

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
