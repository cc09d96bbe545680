// Tells someone who is playing Zen that a person wants a game, and lets them switch.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dispatch, seeking } from "../../../domain/activity/store";
import type { GameView } from "../../../domain/game/view";
import { lobby, me } from "../../../domain/player/session";
import type { Minutes } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Icon } from "../../../ui/widgets/Icon";
import { Sheet } from "../../../ui/widgets/Sheet";

interface WaitingProps {
  view: GameView;
  /** The clock to prefer, if people wait for several. */
  minutes: Minutes | null;
  /** Whether Zen's game is the server's, which a pairing calls off. One on the device is kept. */
  leaveZen: boolean;
}

export function Waiting({ view, minutes, leaveZen }: WaitingProps): VNode {
  const queues = seeking.value ? [] : (lobby.value?.waiting.filter(({ count }) => count > 0) ?? []);
  const queue = queues.find((other) => other.minutes === minutes) ?? queues[0];
  const [open, setOpen] = useState(false);
  const words = t().personWaiting;

  useEffect(() => {
    if (queue) view.say(words.title);
  }, [Boolean(queue)]);

  function leave(wanted: Minutes): void {
    dispatch({ type: "seek", terms: { minutes: wanted } });
    setOpen(false);
  }

  return (
    <>
      {queue && (
        <button type="button" class="corner waiting" onClick={() => setOpen(true)}>
          <Icon name="person" />
          {words.title}
        </button>
      )}
      {open && (
        <Sheet title={words.ask} onClose={() => setOpen(false)}>
          {!queue ? (
            <p>{words.gone}</p>
          ) : me.value?.guest ? (
            <>
              <p>{words.needsAccount}</p>
              <a class="button primary" href={addresses.signUp}>
                {words.signUp}
              </a>
            </>
          ) : (
            <>
              <p>
                {words.game({ minutes: queue.minutes })} {leaveZen ? words.noLoss : words.kept}
              </p>
              <button type="button" class="button primary" onClick={() => leave(queue.minutes)}>
                {words.yes}
              </button>
            </>
          )}
          <button type="button" class="button" onClick={() => setOpen(false)}>
            {words.no}
          </button>
        </Sheet>
      )}
    </>
  );
}
