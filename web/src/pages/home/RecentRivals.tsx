// Those lately played, to look up or challenge. It comes last, so nothing moves when it arrives.

import type { VNode } from "preact";
import { me } from "../../account/session";
import { answerOf, api } from "../../api/client";
import { useLoad } from "../../api/loading";
import { Face } from "../../faces/Face";
import { ladderText } from "../../i18n/ladder-text";
import { recordResults, serverResult } from "../../ladder/results";
import { ChallengeButton } from "../../people/ChallengeButton";
import { addresses } from "../../shell/addresses";
import { PlayerName } from "../../widgets/PlayerName";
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
            <ChallengeButton name={rival.name} look="icon" />
          </li>
        ))}
      </ul>
    </section>
  );
}
