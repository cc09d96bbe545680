// Games in small: each has its players on either side of the board, and is all one link.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../../platform/api/types";
import { type Point, pointBetween, type Side } from "../../../platform/geometry";
import { t } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { inspect, pathOf } from "../../../platform/rules/rules";
import { Board } from "../../../ui/board/Board";
import { PlayerName } from "../../../ui/widgets/PlayerName";

interface GameTilesProps {
  title: string;
  games: readonly Game[];
  /** They were over when they were listed, so none need say so. */
  recent?: boolean;
  addressOf?(id: string): string;
}

export function GameTiles({
  title,
  games,
  recent = false,
  addressOf = addresses.game,
}: GameTilesProps): VNode {
  return (
    <section>
      <h2>{title}</h2>
      <ul class="live-games">
        {games.map((game) => (
          <GameTile
            key={game.id}
            game={game}
            address={addressOf(game.id)}
            ended={!recent && Boolean(game.outcome)}
          />
        ))}
      </ul>
    </section>
  );
}

function GameTile({
  game,
  address,
  ended,
}: {
  game: Game;
  address: string;
  ended: boolean;
}): VNode {
  const board = useMemo(() => {
    const last = game.moves[game.moves.length - 1];
    const trail = last ? pathOf(last) : [];
    const landings = last?.includes("x") ? trail.slice(1) : [];
    const taken = landings.flatMap((to, index) => pointBetween(trail[index] as Point, to) ?? []);
    const marks = { trail, taken };
    return <Board label={t().board.label} pieces={inspect(game.position).pieces} marks={marks} />;
  }, [game.position]);

  return (
    <li>
      <a class="card" href={address}>
        <Player game={game} side="t3rminators" />
        <div aria-hidden="true">{board}</div>
        <Player game={game} side="soldiers" />
        <small class="muted">
          {ended
            ? t().game.over
            : t().watch.details({ minutes: game.minutes, count: game.moves.length })}
        </small>
      </a>
    </li>
  );
}

function Player({ game, side }: { game: Game; side: Side }): VNode {
  const { rating } = game[side];
  return (
    <p>
      <PlayerName {...game[side]} />{" "}
      {typeof rating === "number" && <small class="muted">{t().number(rating)}</small>}
    </p>
  );
}
