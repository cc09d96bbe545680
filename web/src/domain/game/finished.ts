// The games that a player has finished on this device, and sending them to their history.

import { answerOf, api, isFinal } from "../../platform/api/client";
import type { Zen } from "../../platform/api/types";
import { START } from "../../platform/rules/rules";
import { recall } from "../../platform/storage/storage";
import { type Fields, knownFieldsOf, listOf, stored } from "../../platform/storage/stored";
import { isSound, type SavedGame } from "./saved-game";

export interface FinishedGame extends SavedGame {
  /** The id of the player whose history has it. A guest who signs in has another, and sends it again. */
  keptBy?: string;
  refused?: boolean;
}

/** What a list needs of a game, which a history has too. */
export type ListedGame = Omit<FinishedGame, "format" | "minutes" | "clock" | "facing">;

/** Twenty players with this many each fill about a fifth of what a browser allows. */
const MOST_KEPT = 50;

function read({ games }: Fields): { games: FinishedGame[] } {
  return { games: listOf(games).map(Object).filter(isSound) };
}

/** Newest first. */
export const finishedGames = stored("finished-games", read);

export function finishedGamesOf(owner: string): FinishedGame[] {
  return read(knownFieldsOf(recall("finished-games", owner))).games;
}

/** Adds games that are not there yet. With no room, those that the server has go first. */
export function keepFinished(added: readonly FinishedGame[]): void {
  const isNew = (game: SavedGame): boolean =>
    game.moves.length > game.given &&
    !finishedGames.latest().games.some(({ began }) => began === game.began);
  const fresh = added.filter(isNew);
  if (fresh.length === 0) return;
  const newestFirst = (one: SavedGame, other: SavedGame): number => other.began - one.began;
  const isSafe = ({ keptBy }: FinishedGame): number => Number(keptBy !== undefined);
  finishedGames.update(({ games }) => {
    const all = [...fresh, ...games].sort((one, other) => isSafe(one) - isSafe(other));
    return { games: all.slice(0, MOST_KEPT).sort(newestFirst) };
  });
}

/** Only such a game on the device counts for a history, the ladder and badges. */
export function isUsualZenGame<Game extends ListedGame>(
  game: Game,
): game is Game & { opponent: Zen } {
  return game.opponent !== "person" && game.start === START && game.given === 0;
}

/** A history takes those that were played to a result. */
export function isDue(game: ListedGame, owner: string): boolean {
  const { keptBy, refused, outcome } = game;
  const hasResult = outcome !== null && outcome.reason !== "abandoned";
  return hasResult && isUsualZenGame(game) && !refused && keptBy !== owner;
}

/** Its key in the player's history, and its id in their record against Zen's levels. */
export function deviceGameId({ began }: Pick<SavedGame, "began">): string {
  return `device-${began}`;
}

/** Resolves once the outcome is known. The same game sent again is kept once. */
export async function sendFinished(began: number, owner: string): Promise<void> {
  const game = finishedGames.latest().games.find((one) => one.began === began);
  if (!game?.outcome || !isDue(game, owner)) return;
  const body = {
    key: deviceGameId(game),
    owner,
    opponent: game.opponent as Zen,
    side: game.side,
    moves: [...game.moves],
    played_at: new Date(began).toISOString(),
    ...(game.minutes ? { minutes: game.minutes } : {}),
    winner: game.outcome.winner,
    reason: game.outcome.reason,
  };
  const sent = await answerOf(api.POST("/me/games", { body })).then(
    () => ({ keptBy: owner }),
    (error: unknown) => {
      // Any other refusal is about the sign-in, and the game waits for its player's return.
      if (isFinal(error) && error.status === 422) return { refused: true };
      throw error;
    },
  );
  finishedGames.update(({ games }) => ({
    games: games.map((one) => (one.began === began ? { ...one, ...sent } : one)),
  }));
}
