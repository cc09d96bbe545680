// A game in an address: its moves, players and result, the turn shown, and the side at the bottom.

import type { FinishedGame } from "../../../domain/game/finished";
import { REASONS } from "../../../domain/game/saved-game";
import { levelOf, RECORD_NAMES } from "../../../platform/api/levels";
import { SIDES, type Side } from "../../../platform/geometry";
import { addresses, type Line } from "../../../platform/navigation/addresses";
import type { StatedResult } from "../../../platform/rules/calls";
import { opponentOf, type Played } from "../../../platform/rules/rules";
import { type Players, playersNamed, type Studied, writtenName } from "./studied";

export interface Viewpoint {
  turn: number;
  bottom: Side;
}

type Fields = Line & Record<string, string>;

export function lineOf({ start, moves }: Played, turns: number = moves.length): Line {
  return { position: start, moves: moves.slice(0, turns).join(" ") };
}

export function fieldsOf({ players, result, ...game }: Studied): Fields {
  return {
    ...lineOf(game),
    soldiers: writtenName(players.soldiers),
    t3rminators: writtenName(players.t3rminators),
    soldiers_level: players.soldiers?.level ?? "",
    t3rminators_level: players.t3rminators?.level ?? "",
    winner: result ? (result.winner ?? "none") : "",
    reason: result?.reason ?? "",
  };
}

/** Where a game on a device is reviewed. */
export function addressOfReview(
  game: Played & Pick<FinishedGame, "outcome" | "opponent" | "side" | "keptBy">,
): string {
  const { start, moves, outcome, opponent: level, side, keptBy: player = "" } = game;
  const players =
    level === "person" ? {} : { [opponentOf(side)]: { name: RECORD_NAMES[level], level } };
  const result = outcome && { winner: outcome.winner ?? null, reason: outcome.reason };
  return addresses.reviewOf({ ...fieldsOf({ start, moves, players, result }), player });
}

/** The latest position, seen from the Soldiers' side, goes without saying. */
export function fieldsSeenFrom(game: Studied, view: Viewpoint): Fields {
  return {
    ...fieldsOf(game),
    turn: view.turn < game.moves.length ? String(view.turn) : "",
    side: view.bottom === "soldiers" ? "" : view.bottom,
  };
}

/** The game with the players and the result that the address gives it. */
export function studiedIn(fields: URLSearchParams, { start, moves }: Played): Studied {
  return {
    start,
    moves,
    players: playersIn(fields),
    result: resultIn(fields),
  };
}

function playersIn(fields: URLSearchParams): Players {
  const players = playersNamed((side) => fields.get(side));
  for (const side of SIDES) {
    const [player, level] = [players[side], levelOf(fields.get(`${side}_level`))];
    if (player && level) players[side] = { ...player, computer: true, level };
  }
  return players;
}

/** A reason that does not go with the winner is left out. */
function resultIn(fields: URLSearchParams): StatedResult | null {
  const winner = SIDES.find((side) => side === fields.get("winner")) ?? null;
  if (!winner && fields.get("winner") !== "none") return null;
  const reason = REASONS.find((known) => known === fields.get("reason")) ?? null;
  const needsWinner = reason !== "forty-turns" && reason !== "abandoned";
  return { winner, reason: needsWinner === Boolean(winner) ? reason : null };
}

export function sideIn(fields: URLSearchParams): Side | undefined {
  return SIDES.find((side) => side === fields.get("side"));
}

export function viewpointIn(fields: URLSearchParams): Viewpoint {
  const turn = fields.get("turn") ?? "";
  return {
    turn: /^\d+$/.test(turn) ? Number(turn) : Infinity,
    bottom: sideIn(fields) ?? "soldiers",
  };
}
