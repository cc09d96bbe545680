// Tells someone who is playing Zen that a person wants a game, and lets them switch.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../../account/session";
import { offline } from "../../api/socket";
import type { Minutes } from "../../api/types";
import type { Table } from "../../game/table";
import { t } from "../../i18n/catalogue";
import { seek, seeking, waiting } from "../../lobby/seek";
import { addresses } from "../../shell/addresses";
import { useAction } from "../../widgets/action";
import { Icon } from "../../widgets/Icon";
import { Alert } from "../../widgets/Notice";
import { Sheet } from "../../widgets/Sheet";

interface WaitingProps {
  table: Table;
  /** The clock to prefer, if people wait for several. */
  minutes: Minutes | null;
  /** Whether Zen's game is the server's, which a pairing calls off. One on the device is kept. */
  leaveZen: boolean;
}

export function Waiting({ table, minutes, leaveZen }: WaitingProps): VNode {
  const queues = offline.value || seeking.value || !me.value ? [] : waiting.value;
  const queue = queues.find((other) => other.minutes === minutes) ?? queues[0];
  const action = useAction();
  const [open, setOpen] = useState(false);
  const words = t().personWaiting;

  useEffect(() => {
    if (queue) table.say(words.title);
  }, [Boolean(queue)]);

  async function leave(wanted: Minutes): Promise<void> {
    await seek(wanted);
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
            <p>{action.busy ? t().lobby.looking : words.gone}</p>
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
                {words.game(queue.minutes)} {leaveZen ? words.noLoss : words.kept}
              </p>
              <button
                type="button"
                class="button primary"
                onClick={() => action.run(() => leave(queue.minutes))}
              >
                {words.yes}
              </button>
            </>
          )}
          <Alert failure={action.failure} />
          <button type="button" class="button" onClick={() => setOpen(false)}>
            {words.no}
          </button>
        </Sheet>
      )}
    </>
  );
}
