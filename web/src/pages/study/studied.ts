// A game under study, with what its moves do not tell: who played it, and how it ended.

import { SIDES, type Side } from "../../board/geometry";
import { RECORD_NAMES } from "../../ladder/levels";
import type { Recorded, StatedResult } from "../../rules/calls";
import { opponentOf, type Played } from "../../rules/rules";

export interface Player {
  name: string;
  computer?: boolean;
  deleted?: boolean;
  level?: string | null;
}

export type Players = Partial<Record<Side, Player>>;

export interface Studied extends Played {
  players: Players;
  /** As the server, a record or an address gives it. The board may contradict it. */
  result: (StatedResult & { cause?: string | null | undefined }) | null;
}

/** More would not be shown, and would only lengthen an address. */
const MOST_NAME_CHARACTERS = 60;

/** The players of a record or an address, which gives their names alone. */
export function playersNamed(nameOf: (side: Side) => string | null): Players {
  const players: Players = {};
  for (const side of SIDES) {
    const name = [...(nameOf(side)?.trim() ?? "")].slice(0, MOST_NAME_CHARACTERS).join("");
    if (name) players[side] = { name, computer: Object.values(RECORD_NAMES).includes(name) };
  }
  return players;
}

export function studiedOf(record: Recorded): Studied {
  const { start, moves, result } = record;
  return { start, moves, result, players: playersNamed((side) => record[side]) };
}

/** The side that the reader played: the one with their name, or else the one against a computer. */
export function readersSide(players: Players, reader: string | undefined): Side | null {
  const facesComputer = (side: Side): boolean =>
    !players[side]?.computer && Boolean(players[opponentOf(side)]?.computer);
  return SIDES.find((side) => isReader(players[side], reader)) ?? SIDES.find(facesComputer) ?? null;
}

/** The side whose moves are the reader's own. Somebody else's game against a computer has none. */
export function ownSide(players: Players, reader: string | undefined): Side | null {
  const side = readersSide(players, reader);
  const player = side && players[side];
  // A game on the device gives its player no name.
  return !player || isReader(player, reader) ? side : null;
}

function isReader(player: Player | undefined, reader: string | undefined): boolean {
  return (
    !!player &&
    !player.computer &&
    !player.deleted &&
    player.name.toLowerCase() === reader?.toLowerCase()
  );
}
