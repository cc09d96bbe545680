// The player's games against Zen's levels, as the device keeps them.

import { stored } from "../../../platform/storage/stored";

const RESULTS = ["win", "loss", "draw"] as const;

export type Result = (typeof RESULTS)[number];

export interface LadderGame {
  id: string;
  /** An API code. One that today's release does not know is kept all the same. */
  level: string;
  result: Result;
  /** When it was played, in milliseconds since 1970. */
  at: number;
}

export interface Ladder {
  /** Oldest first. */
  games: LadderGame[];
}

/** Wins at one level are counted up to this. */
const WINS_KEPT = 99;
/** This many of the latest games are kept, whatever their results. */
const LATEST_KEPT = 20;
/** So many losses in a row call for an easier level, and so many are kept of each level. */
export const LOSING_RUN = 3;

/** Makes a record of stored fields, leaving out any game that is damaged. */
export function readLadder({ games }: Record<string, unknown>): Ladder {
  return ladderOf(Array.isArray(games) ? games.flatMap(readGame) : []);
}

/** The games of both records, once each. Neither their order nor merging again changes it. */
export function mergeLadders(one: Ladder, other: Ladder): Ladder {
  return ladderOf([...one.games, ...other.games]);
}

export const ladder = stored("ladder", readLadder);

export function winsAt({ games }: Ladder, level: string): number {
  const wins = games.filter((game) => game.level === level && game.result === "win");
  return Math.min(wins.length, WINS_KEPT);
}

function readGame(fields: unknown): LadderGame[] {
  const { id, level, result, at } = Object(fields);
  const isSound =
    typeof id === "string" &&
    typeof level === "string" &&
    RESULTS.includes(result) &&
    Number.isSafeInteger(at);
  return isSound ? [{ id, level, result, at }] : [];
}

function ladderOf(all: LadderGame[]): Ladder {
  const byId = new Map<string, LadderGame>();
  for (const game of all.sort(oldestFirst)) if (!byId.has(game.id)) byId.set(game.id, game);

  const games = [...byId.values()];
  const kept = new Set(games.slice(-LATEST_KEPT));
  for (const level of new Set(games.map((game) => game.level))) {
    const ending = (result: Result): LadderGame[] =>
      games.filter((game) => game.level === level && game.result === result);
    for (const win of ending("win").slice(0, WINS_KEPT)) kept.add(win);
    for (const loss of ending("loss").slice(-LOSING_RUN)) kept.add(loss);
  }
  return { games: games.filter((game) => kept.has(game)) };
}

/** Ties are broken by the other fields, so that every device puts the games in one order. */
function oldestFirst(one: LadderGame, other: LadderGame): number {
  const text = ({ id, level, result }: LadderGame): string => `${id} ${level} ${result}`;
  return one.at - other.at || (text(one) < text(other) ? -1 : 1);
}
