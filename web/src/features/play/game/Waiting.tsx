// Tells someone who is playing Zen that a person wants a game, and lets them switch.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dispatch, seeking } from "../../../domain/activity/store";
import type { GameView } from "../../../domain/game/view";
import { lobby, me } from "../../../domain/player/session";
import type { Minutes } from "../../../platform/api/types";
import { t } from "../../../platform/language/catalogue";
import { Icon } from "../../../ui/widgets/Icon";
import { Sheet } from "../../../ui/widgets/Sheet";

interface WaitingProps {
  view: GameView;
  /** The clock to prefer, if people wait for several. */
  minutes: Minutes | null;
}

export function Waiting({ view, minutes }: WaitingProps): VNode {
  const queues = seeking.value ? [] : (lobby.value?.waiting.filter(({ count }) => count > 0) ?? []);
  const queue = queues.find((other) => other.minutes === minutes) ?? queues[0];
  const [open, setOpen] = useState(false);
  const words = t().personWaiting;

  useEffect(() => {
    if (queue) view.say(words.title);
  }, [Boolean(queue)]);

  function leave(wanted: Minutes): void {
    dispatch({ type: "seek", terms: { minutes: wanted, casual: me.value?.guest === true } });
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
          ) : (
            <>
              <p>
                {words[me.value?.guest ? "friendly" : "game"]({ minutes: queue.minutes })}{" "}
                {words.kept}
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
