// A game under study, with what its moves do not tell: who played it, and how it ended.

import { finishedGames } from "../../../domain/game/finished";
import { RECORD_NAMES } from "../../../platform/api/levels";
import { SIDES, type Side } from "../../../platform/geometry";
import type { Recorded, StatedResult } from "../../../platform/rules/calls";
import { opponentOf, type Played } from "../../../platform/rules/rules";

export interface Player {
  name: string;
  /** What a tournament calls them. It is shown, and never written into an address. */
  alias?: string | undefined;
  /** Their name too is only for this page. */
  pupil?: boolean;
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

/** It follows a bot's name in a record or an address. No player's name can hold a bracket. */
const BOT_MARK = " (computer)";

function isZen({ name, level }: Player): boolean {
  return Boolean(level) || Object.values(RECORD_NAMES).includes(name);
}

/** The name as a record or an address has it. */
export function writtenName(player: Player | undefined): string {
  // The server's name for a deleted player would pass for a person's.
  if (!player || player.deleted || player.pupil) return "";
  return player.computer && !isZen(player) ? player.name + BOT_MARK : player.name;
}

/** The players of a record or an address, which gives their names alone. */
export function playersNamed(nameOf: (side: Side) => string | null): Players {
  const players: Players = {};
  for (const side of SIDES) {
    const written = nameOf(side)?.trim() ?? "";
    const isBot = written.endsWith(BOT_MARK);
    const whole = isBot ? written.slice(0, -BOT_MARK.length) : written;
    const name = [...whole].slice(0, MOST_NAME_CHARACTERS).join("");
    if (name) players[side] = { name, computer: isBot || isZen({ name }) };
  }
  return players;
}

export function studiedOf(record: Recorded): Studied {
  const { start, moves, result } = record;
  const players = playersNamed((side) => record[side]);
  for (const side of record.programs) {
    const player = players[side];
    if (player) players[side] = { ...player, computer: true };
  }
  return { start, moves, result, players };
}

/** The side that the reader played: the one with their name, or else the one against a computer. */
export function readersSide(players: Players, reader: string | undefined): Side | null {
  const facesComputer = (side: Side): boolean =>
    !players[side]?.computer && Boolean(players[opponentOf(side)]?.computer);
  return SIDES.find((side) => isReader(players[side], reader)) ?? SIDES.find(facesComputer) ?? null;
}

/** The side whose moves are the reader's own. Somebody else's game against a computer has none. */
export function ownSide(
  { players, moves }: Studied,
  reader: string | undefined,
  isInHistory = false,
): Side | null {
  const side = readersSide(players, reader);
  const player = side && players[side];
  // A game on the device gives its player no name, and its link may have come from a friend.
  const wasPlayedHere = (game: Played): boolean => game.moves.join() === moves.join();
  const isOwn = player
    ? isReader(player, reader)
    : isInHistory || finishedGames.current.value.games.some(wasPlayedHere);
  return isOwn ? side : null;
}

function isReader(player: Player | undefined, reader: string | undefined): boolean {
  return (
    !!player &&
    !isZen(player) &&
    !player.deleted &&
    player.name.toLowerCase() === reader?.toLowerCase()
  );
}
