// A player's games from a device: those that this one holds, and those in their history.

import { peopleText } from "virtual:text/people";
import type { VNode } from "preact";
import { deviceGameId, finishedGames, isDue, type ListedGame } from "../../domain/game/finished";
import { verdictFor } from "../../domain/game/seat";
import { me } from "../../domain/player/session";
import { answerOf, api } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { levelOf } from "../../platform/api/levels";
import { t } from "../../platform/language/catalogue";
import { START } from "../../platform/rules/rules";
import { Portrait } from "../../ui/faces/Portrait";
import { AllComputers } from "../../ui/widgets/AllComputers";
import { LevelName } from "../../ui/widgets/PlayerName";
import { addressOfReview } from "../study/public/address";
import { fits, type GameFilter } from "./game-filter";
import { More } from "./More";
import { usePages } from "./pages";
import "./public/people.css";
import "./profile.css";

type Listed = ListedGame & { key: string };

export function OwnGameList({ filter = {} }: { filter?: GameFilter }): VNode | null {
  return me.value ? (
    <WithHistory key={me.value.id} id={me.value.id} filter={filter} />
  ) : (
    <List history={[]} filter={filter} />
  );
}

function WithHistory({ id, filter }: { id: string; filter: GameFilter }): VNode {
  const pages = usePages(async (query) => {
    const { games, next } = await answerOf(api.GET("/me/games", { params: { query } }));
    const items = games.flatMap(({ played_at, winner, reason, ...game }): Listed[] => {
      const [opponent, began] = [levelOf(game.opponent), Date.parse(played_at)];
      const whole = { start: START, given: 0, outcome: { winner, reason }, keptBy: id } as const;
      return opponent ? [{ ...game, ...whole, opponent, began }] : [];
    });
    return { items: items.filter((game) => fits(game, filter)), next };
  });
  return (
    <>
      <List history={pages.items} filter={filter} />
      {(pages.hasMore || (pages.failure && !serverAway.value)) && <More pages={pages} empty="" />}
    </>
  );
}

function List({ history, filter }: { history: Listed[]; filter: GameFilter }): VNode | null {
  const here = finishedGames.current.value.games
    .filter((game) => fits(game, filter))
    .map((game) => ({
      ...game,
      key: deviceGameId(game),
    }));
  const elsewhere = history.filter(({ key }) => !here.some((game) => game.key === key));
  const games = [...here, ...elsewhere].sort((one, other) => other.began - one.began);
  if (games.length === 0) return null;
  return (
    <>
      <h2>{peopleText().ownGames.title}</h2>
      <AllComputers rows={games.map(({ opponent }) => opponent !== "person")} />
      <ol class="card rows own-games">
        {games.map((game) => (
          <Row key={game.key} game={game} />
        ))}
      </ol>
    </>
  );
}

function Row({ game }: { game: Listed }): VNode {
  const { ownGames: words, profile } = peopleText();
  const { opponent, side, outcome, refused } = game;
  const level = opponent === "person" ? null : opponent;
  const verdict = level && outcome && verdictFor(side, outcome);
  const fate = refused ? words.refused : me.value && isDue(game, me.value.id) && words.unsent;
  return (
    <li>
      <a class="game-row" href={addressOfReview(game)}>
        <Portrait level={level} computer={level !== null} side={outcome?.winner ?? side} />
        <div class="game-facts">
          {level ? <LevelName level={level} /> : <b>{t().local.twoPlayers}</b>}
          <small>{words.details({ date: new Date(game.began), turns: game.moves.length })}</small>
          {fate && <small>{fate}</small>}
        </div>
        {verdict && <span class={`game-verdict ${verdict}`}>{profile.verdicts[verdict]}</span>}
      </a>
    </li>
  );
}
