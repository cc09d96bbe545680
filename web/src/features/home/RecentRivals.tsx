// Those lately played, to look up or challenge. It comes last, so nothing moves when it arrives.

import { ladderText } from "virtual:text/ladder";
import type { VNode } from "preact";
import { me } from "../../domain/player/session";
import { recordResults, serverResult } from "../../domain/zen/results";
import { answerOf, api } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { addresses } from "../../platform/navigation/addresses";
import { Face } from "../../ui/faces/Face";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { ChallengeButton } from "../people/public/ChallengeButton";
import { rivalsIn } from "./rivals";

const GAMES_READ = 30;

export function RecentRivals({ name }: { name: string }): VNode | null {
  const { data: rivals } = useLoad(async () => {
    const params = { path: { name }, query: { limit: GAMES_READ } };
    const { games } = await answerOf(api.GET("/players/{name}/games", { params }));
    // A game against Zen may have ended while its page was closed.
    if (me.value?.name === name) recordResults(games.map((game) => serverResult(game, name)));
    return rivalsIn(games, name);
  });
  if (!rivals?.length) return null;
  return (
    <section class="recent-rivals">
      <h2>{ladderText().home.rivals}</h2>
      <ul>
        {rivals.map((rival) => (
          <li key={rival.name} class="card">
            <a href={addresses.player(rival.name)}>
              <Face {...rival} side="soldiers" />
              <PlayerName {...rival} />
            </a>
            <ChallengeButton name={rival.name} computer={rival.computer} look="icon" />
          </li>
        ))}
      </ul>
    </section>
  );
}
