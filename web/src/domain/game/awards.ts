// Which games earn stars and badges, and adding those to the player's progress.

import { signal } from "@preact/signals";
import { levelOf } from "../../platform/api/levels";
import type { Game } from "../../platform/api/types";
import { opponentOf, replay } from "../../platform/rules/rules";
import { featsDone, mergeDone } from "../player/progress/checklist";
import { type Feat, feats } from "../player/progress/feats";
import { type Reward, rewardsFor } from "../player/rewards";
import { featsOf, type OwnGame } from "./feats";
import { finishedGames, isUsualZenGame } from "./finished";
import { loadGame, type SavedGame } from "./saved-game";
import { seatOf } from "./seat";
import type { Source } from "./source";

export interface Award {
  feats: Feat[];
  rewards: Reward[];
}

/** What was new in the last game that had anything new. Its `history` says which game that is. */
export const latestAward = signal<(Award & Pick<Source, "history">) | null>(null);

export function ownOnDevice(game: SavedGame): OwnGame | null {
  const { moves, side, outcome } = game;
  return outcome && isUsualZenGame(game) ? { moves, side, outcome, level: game.opponent } : null;
}

/** A game on the server counts for those who played it, unless its result was taken back. */
export function ownOnServer(game: Game, player: string | undefined): OwnGame | null {
  const { moves, outcome, voided } = game;
  const side = seatOf(game, player);
  if (!side || !outcome || voided) return null;
  return { moves, side, outcome, level: levelOf(game[opponentOf(side)].level) };
}

/** Adds what these games earn, and returns what of it is new. */
export function award(games: readonly (OwnGame | null)[]): Award {
  const stored = featsDone.latest().done;
  const before = feats.peek();
  const earned = games.flatMap((game) => {
    const unstored = game ? featsOf(game).filter((feat) => !stored.includes(feat)) : [];
    // Replaying is the slow part, and most games bring nothing.
    return game && unstored.length > 0 && isLegal(game) ? unstored : [];
  });
  if (earned.length > 0) featsDone.update((done) => mergeDone(done, { done: earned }));
  const had = rewardsFor(before);
  return {
    feats: [...new Set(earned)].filter((feat) => !before.has(feat)),
    rewards: rewardsFor(feats.peek()).filter((reward) => !had.includes(reward)),
  };
}

/** For the game on the screen. Call it before the ladder has the game, or its win is not new. */
export function awardOnScreen(game: OwnGame | null, history: Source["history"]): void {
  const added = game && award([game]);
  if (added?.feats.length) latestAward.value = { ...added, history };
}

/** Counts the games that were finished on the device before there were badges. */
export function awardKeptGames(): void {
  const last = loadGame("zen");
  const kept = [...finishedGames.latest().games, ...(last && last !== "unreadable" ? [last] : [])];
  award(kept.map(ownOnDevice));
}

function isLegal({ moves }: OwnGame): boolean {
  try {
    replay(moves);
    return true;
  } catch {
    return false;
  }
}
