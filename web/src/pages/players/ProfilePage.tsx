// A player's rating, results and games.

import type { VNode } from "preact";
import { me, signOut } from "../../account/session";
import { answerOf, api } from "../../api/client";
import { useLoad, usePages } from "../../api/loading";
import type { Game, Profile } from "../../api/types";
import { seatOf, verdictFor } from "../../game/seat";
import { t } from "../../i18n/catalogue";
import { cancelSeek, seeking } from "../../lobby/seek";
import { opponentOf } from "../../rules/rules";
import { addresses } from "../../shell/addresses";
import { go } from "../../shell/router";
import { useTitle } from "../../shell/title";
import { useAction } from "../../widgets/action";
import { Alert, NotLoaded } from "../../widgets/Notice";
import { PlayerName, RatingChange } from "../../widgets/PlayerName";
import { More } from "./More";
import "./players.css";

export function ProfilePage({ name }: { name: string }): VNode {
  const profile = useLoad(() =>
    answerOf(api.GET("/players/{name}", { params: { path: { name } } })),
  );
  useTitle(profile.data?.name ?? t().site.profile);
  return profile.data ? <Player profile={profile.data} /> : <NotLoaded {...profile} />;
}

function Player({ profile }: { profile: Profile }): VNode {
  const { name } = profile;
  const words = t().profile;
  const pages = usePages(async (query) => {
    const params = { path: { name }, query };
    const { games, next } = await answerOf(api.GET("/players/{name}/games", { params }));
    return { items: games, next };
  });

  return (
    <div class="column">
      <section class="card profile">
        <i class="token soldiers" />
        <h1>
          <bdi>{name}</bdi>
        </h1>
        {me.value?.name === name && <SignOut />}
        <dl>
          {(["rating", "wins", "draws", "losses"] as const).map((figure) => (
            <div key={figure} class={figure}>
              <dt>{words[figure]}</dt>
              <dd>{profile[figure] !== null && t().number(profile[figure])}</dd>
            </div>
          ))}
        </dl>
      </section>
      <h2>{words.games}</h2>
      {pages.items.length > 0 && (
        <ol class="card rows">
          {pages.items.map((game) => (
            <GameRow key={game.id} game={game} name={name} />
          ))}
        </ol>
      )}
      <More pages={pages} empty={words.empty} />
    </div>
  );
}

function SignOut(): VNode {
  const action = useAction();

  async function leave(): Promise<void> {
    if (seeking.value && !(await cancelSeek())) return;
    await signOut();
    go(addresses.front);
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => action.run(leave)}>
        {t().account.signOut}
      </button>
      <Alert failure={action.failure} />
    </>
  );
}

function GameRow({ game, name }: { game: Game; name: string }): VNode {
  const words = t().profile;
  const side = seatOf(game, name) ?? "soldiers";
  const opponent = game[opponentOf(side)];
  const verdict = game.outcome ? verdictFor(side, game.outcome) : "live";
  return (
    <li>
      <a class="game-row" href={addresses.game(game.id)}>
        <i class={`token ${opponentOf(side)}`} />
        <div class="game-facts">
          <PlayerName name={opponent.name} computer={opponent.computer} />
          <small>{words.details(new Date(game.started_at), game.minutes, game.moves.length)}</small>
        </div>
        <RatingChange change={game[side].rating_change} />
        <span class={`verdict ${verdict}`}>{words.verdicts[verdict]}</span>
      </a>
    </li>
  );
}
