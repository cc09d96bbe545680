// Players by rating.

import type { VNode } from "preact";
import { me } from "../../account/session";
import { answerOf, api } from "../../api/client";
import { t } from "../../i18n/catalogue";
import { useLongList } from "../../layout/long-list";
import { addresses } from "../../shell/addresses";
import { useTitle } from "../../shell/title";
import { PlayerName } from "../../widgets/PlayerName";
import { More } from "./More";
import { usePages } from "./pages";
import "./players.css";

const TALLIES = ["wins", "draws", "losses"] as const;

export function LeaderboardPage(): VNode {
  const { leaderboard: words, profile, number } = t();
  const pages = usePages(async (query) => {
    const { players, next } = await answerOf(api.GET("/leaderboard", { params: { query } }));
    return { items: players, next };
  });
  const rows = useLongList<HTMLTableSectionElement>(pages.items.length);
  useTitle(words.title);

  return (
    <div class="column">
      <h1>{words.title}</h1>
      <p class="muted">{words.text}</p>
      {pages.items.length > 0 && (
        <div class="card rows">
          <table class="leaderboard">
            <thead>
              <tr>
                <th scope="col">{words.rank}</th>
                <th scope="col">{words.player}</th>
                {TALLIES.map((tally) => (
                  <th key={tally} scope="col">
                    <abbr title={profile[tally]}>{words[tally]}</abbr>
                  </th>
                ))}
                <th scope="col">{profile.rating}</th>
              </tr>
            </thead>
            <tbody ref={rows}>
              {pages.items.map((player, index) => (
                <tr key={index} class={player.name === me.value?.name ? "mine" : ""}>
                  <td>
                    <span class="rank" data-rank={player.rank}>
                      {number(player.rank)}
                    </span>
                  </td>
                  <th scope="row">
                    <a href={addresses.player(player.name)}>
                      <PlayerName name={player.name} />
                    </a>
                  </th>
                  {TALLIES.map((tally) => (
                    <td key={tally}>{number(player[tally])}</td>
                  ))}
                  <td class="score">{player.rating !== null && number(player.rating)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <More pages={pages} empty={words.empty} />
    </div>
  );
}
