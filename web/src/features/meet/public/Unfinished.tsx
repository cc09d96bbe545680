// The player's games in progress, on the server and on this device.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { listedOnPage, RunningGame } from "../../../domain/activity/RunningGame";
import { runningGames } from "../../../domain/activity/state";
import { activity } from "../../../domain/activity/store";
import { KINDS, loadGame } from "../../../domain/game/saved-game";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { LevelName } from "../../../ui/widgets/PlayerName";

export function Unfinished(): VNode {
  useLayoutEffect(() => {
    listedOnPage.value = true;
    return () => {
      listedOnPage.value = false;
    };
  }, []);
  return (
    <>
      {runningGames(activity.value).map((id) => (
        <Resume key={id} address={addresses.game(id)}>
          <RunningGame id={id} />
        </Resume>
      ))}
      {KINDS.map((kind) => {
        const game = loadGame(kind);
        if (!game || game === "unreadable" || game.outcome) return null;
        return (
          <Resume key={kind} address={addresses.localGame(kind)}>
            {game.opponent === "person" ? (
              t().local.twoPlayers
            ) : (
              <LevelName level={game.opponent} />
            )}
          </Resume>
        );
      })}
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
