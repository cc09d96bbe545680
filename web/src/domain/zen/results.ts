// Which games count on the ladder, and adding them to the record.

import type { Game, Outcome } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { opponentOf } from "../../platform/rules/rules";
import { recall } from "../../platform/storage/storage";
import { deviceGameId, isUsualZenGame } from "../game/finished";
import { loadGame, type SavedGame } from "../game/saved-game";
import { seatOf, verdictFor } from "../game/seat";
import { type LadderGame, ladder, mergeLadders } from "../player/progress/ladder";

const RESULTS = { won: "win", lost: "loss", drawn: "draw", abandoned: null } as const;

function resultFor(side: Side, outcome: Outcome | null): LadderGame["result"] | null {
  return outcome && RESULTS[verdictFor(side, outcome)];
}

/** A game on the server counts for the player who sat opposite a level, once it has a result. */
export function serverResult(game: Game, player: string | undefined): LadderGame | null {
  const side = seatOf(game, player);
  const level = side && game[opponentOf(side)].level;
  const result = side && resultFor(side, game.outcome);
  return level && result ? { id: game.id, level, result, at: Date.parse(game.started_at) } : null;
}

export function deviceResult(game: SavedGame, at: number): LadderGame | null {
  const result = resultFor(game.side, game.outcome);
  if (!result || !isUsualZenGame(game)) return null;
  return { id: deviceGameId(game), level: game.opponent, result, at };
}

/** Adds those that count. The record is stored again only if that changes it. */
export function recordResults(results: readonly (LadderGame | null)[]): void {
  const added = { games: results.filter((game) => game !== null) };
  const known = ladder.current.peek();
  if (JSON.stringify(mergeLadders(known, added)) === JSON.stringify(known)) return;
  ladder.update((record) => mergeLadders(record, added));
}

/** Counts the game that a release with no ladder left on the device. */
export function recordEarlierGame(): void {
  const game = recall("ladder") ? null : loadGame("zen");
  if (game && game !== "unreadable") recordResults([deviceResult(game, game.began)]);
}
