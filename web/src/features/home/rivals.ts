// The people and bots whom a player has lately played.

import { seatOf, verdictFor } from "../../domain/game/seat";
import type { Game } from "../../platform/api/types";
import { opponentOf } from "../../platform/rules/rules";

const MOST_RIVALS = 4;

/** Their seats in `games`, which are newest first. A game that never began, or was voided, makes no rival. */
export function rivalsIn(games: readonly Game[], player: string): Game["soldiers"][] {
  const seats = games.flatMap((game) => {
    const side = seatOf(game, player);
    if (!side || !game.outcome || verdictFor(side, game.outcome) === "abandoned") return [];
    const rival = game[opponentOf(side)];
    return rival.level || rival.deleted || game.voided ? [] : [rival];
  });
  return seats
    .filter(({ name }, index) => seats.findIndex((seat) => seat.name === name) === index)
    .slice(0, MOST_RIVALS);
}
