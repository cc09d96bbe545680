// The player's games in progress, on the server and on this device.

import type { ComponentChildren, VNode } from "preact";
import { me } from "../../account/session";
import { fetchGame } from "../../api/client";
import { useLoad } from "../../api/loading";
import { hasSavedGame } from "../../game/saved-game";
import { seatOf } from "../../game/seat";
import { t } from "../../i18n/catalogue";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { PlayerName } from "../../widgets/PlayerName";

export function Unfinished(): VNode {
  return (
    <>
      {me.value?.playing.map((id) => (
        <Resume key={id} address={addresses.game(id)}>
          <Opponent id={id} />
        </Resume>
      ))}
      {hasSavedGame() && <Resume address={addresses.local}>{t().lobby.onDevice}</Resume>}
    </>
  );
}

function Resume({ address, children }: { address: string; children: ComponentChildren }): VNode {
  return (
    <section class="card unfinished">
      <div>
        <h2>{t().lobby.unfinished}</h2>
        {children}
      </div>
      <a class="button primary small" href={address}>
        {t().lobby.resume}
      </a>
    </section>
  );
}

function Opponent({ id }: { id: string }): VNode | null {
  const { data } = useLoad(() => fetchGame(id));
  if (!data) return null;
  return <PlayerName {...data[opponentOf(seatOf(data, me.value?.name) ?? "soldiers")]} />;
}
