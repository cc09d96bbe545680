// A tournament for a whole room. Nothing scrolls: a list that is too long turns its own pages.

import { tournamentText } from "virtual:text/tournament";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { answerOf, api } from "../../platform/api/client";
import { startPolling } from "../../platform/api/polling";
import type { Game } from "../../platform/api/types";
import { keepAwake } from "../../platform/device/wake-lock";
import { addresses } from "../../platform/navigation/addresses";
import { useTitle } from "../../platform/navigation/title";
import { NotLoaded } from "../../ui/widgets/Notice";
import { PlayerName } from "../../ui/widgets/PlayerName";
import { GameTiles } from "../play/public/GameTile";
import { Boards, boardsOf, type Round } from "./Boards";
import { Fitted } from "./Fitted";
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

/** How many go on one page. On real boards a whole class finds its seats at once. */
const FIT = { names: 60, standings: 14, pairings: { online: 8, boards: 26 } };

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
  const {
    state,
    venue,
    code,
    standings,
    rounds: [round],
  } = tournament;
  return (
    <div
      class={`projector ${state} ${venue === "boards" ? "on-boards" : ""} ${code ? "" : "no-code"}`}
    >
      <div class="projector-top">
        <h1 translate={false}>
          <a href={addresses.tournament(id)}>{titleOf(tournament)}</a>
        </h1>
        <Progress {...loading.data} />
      </div>
      {code && <WayIn code={code} address={addresses.tournament(id)} />}
      {state === "open" ? (
        <Fitted class="arrivals">
          <h2>{tournamentText().players({ count: tournament.players })}</h2>
          <ul>
            {pageOf([...standings].reverse(), FIT.names, turn).map(({ number, name }) => (
              <li key={number}>
                <PlayerName {...named(name)} />
              </li>
            ))}
          </ul>
        </Fitted>
      ) : (
        <Fitted class="leaders">
          <Standings tournament={tournament} lines={pageOf(standings, FIT.standings, turn)} />
        </Fitted>
      )}
      {state === "finished" && (
        <Fitted class="winners">
          <Podium {...tournament} />
        </Fitted>
      )}
      {state === "running" && round && (
        <div class="round-in-play">
          <Fitted class="seats">
            <Boards
              tournament={tournament}
              boards={pageOf(boardsOf(round), FIT.pairings[venue], turn)}
              bye={round.bye}
            />
          </Fitted>
          {venue === "online" && <LiveBoards id={id} round={round} turn={turn} />}
        </div>
      )}
    </div>
  );
}

function pageOf<Item>(items: Item[], size: number, turn: number): Item[] {
  const start = (turn % Math.max(1, Math.ceil(items.length / size))) * size;
  return items.slice(start, start + size);
}

function LiveBoards({ id, round, turn }: { id: string; round: Round; turn: number }): VNode | null {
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
  if (withAliases.length === 0) return null;
  // An old projector's squarer picture has room for fewer of the same size.
  const across = innerWidth / innerHeight > 1.5 ? 4 : 3;
  return (
    <GameTiles
      title={tournamentText().boards.live}
      games={pageOf(withAliases, across, turn)}
      addressOf={(game) => addresses.tournamentGame(game, id)}
    />
  );
}
