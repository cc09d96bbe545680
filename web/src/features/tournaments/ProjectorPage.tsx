// A tournament for a whole room. Nothing scrolls: a list that is too long turns its own pages.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import type { Game, Tournament } from "../../platform/api/types";
import { keepAwake } from "../../platform/device/wake-lock";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { NotLoaded } from "../../ui/widgets/Notice";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { GameTiles } from "../play/public/GameTile";
import { Boards, boardsOf, type Round } from "./Boards";
import { useFollowed } from "./followed";
import { Progress } from "./Heading";
import { LATEST } from "./requests";
import { Podium, Standings } from "./Standings";
import { WayIn } from "./WayIn";
import { named, titleOf } from "./wording";
import "../play/public/watch.css";
import "./projector.css";

const TURN_MS = 8000;
const BOARDS_POLL_MS = 1500;

/** How many fit on one page. `projector.css` gives each the room for that. */
const FIT = { names: 36, standings: 12, pairings: 12, games: 6 };

export function ProjectorPage({ id }: { id: string }): VNode {
  const loading = useFollowed(id, { round: LATEST });
  const [turn, setTurn] = useState(0);
  useTitle(tournamentText().invite.projector);
  useEffect(keepAwake, []);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    document.documentElement.classList.add("projected");
    return () => document.documentElement.classList.remove("projected");
  }, []);
  if (!loading.data) return <NotLoaded {...loading} />;

  const { tournament } = loading.data;
  const { state, code, standings, rounds } = tournament;
  return (
    <div class={`projector ${state}`}>
      <div class="projector-top">
        <h1 translate={false}>
          <a href={addresses.tournament(id)}>{titleOf(tournament)}</a>
        </h1>
        <Progress {...loading.data} />
      </div>
      {code && <WayIn code={code} address={addresses.tournament(id)} />}
      {state === "open" ? (
        <section class="arrivals">
          <h2>{tournamentText().players({ count: standings.length })}</h2>
          <ul>
            {pageOf([...standings].reverse(), FIT.names, turn).map(({ number, name }) => (
              <li key={number}>
                <PlayerName {...named(name)} />
              </li>
            ))}
          </ul>
        </section>
      ) : (
        <Standings tournament={tournament} lines={pageOf(standings, FIT.standings, turn)} />
      )}
      <Podium {...tournament} />
      {state === "running" && rounds[0] && (
        <RoundInPlay tournament={tournament} round={rounds[0]} turn={turn} />
      )}
    </div>
  );
}

function pageOf<Item>(items: Item[], size: number, turn: number): Item[] {
  const start = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
  return items.slice(start, start + size);
}

function RoundInPlay({
  tournament,
  round,
  turn,
}: {
  tournament: Tournament;
  round: Round;
  turn: number;
}): VNode {
  const { id } = tournament;
  const [games, setGames] = useState<Game[]>([]);
  useEffect(
    () =>
      startPolling({
        everyMs: BOARDS_POLL_MS,
        send: () => answerOf(api.GET("/tournaments/{id}/games", { params: { path: { id } } })),
        onAnswer: (live) => setGames(live.games),
      }),
    [],
  );
  const withAliases = games.flatMap((game) => {
    const board = round.pairings.find((one) => one.game === game.id);
    if (!board) return [];
    const soldiers = { ...game.soldiers, name: board.soldiers, rating: null };
    return {
      ...game,
      soldiers,
      t3rminators: { ...game.t3rminators, name: board.t3rminators, rating: null },
    };
  });
  return (
    <div class="round-in-play">
      <Boards
        tournament={tournament}
        boards={pageOf(boardsOf(round), FIT.pairings, turn)}
        bye={round.bye}
      />
      {withAliases.length > 0 && (
        <GameTiles
          title={tournamentText().boards.live}
          games={pageOf(withAliases, FIT.games, turn)}
          addressOf={(game) => addresses.tournamentGame(game, id)}
        />
      )}
    </div>
  );
}
