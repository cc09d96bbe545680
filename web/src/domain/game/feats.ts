// The stars and badges that a game earns, worked out from its moves.

import type { Outcome, Zen } from "../../platform/api/types";
import type { Side } from "../../platform/geometry";
import { jumpsOf, pathOf } from "../../platform/rules/rules";
import { BADGES, type Badge, type Feat, STARS, type Star } from "../player/progress/feats";

/** A game from the usual start to its end, as one of its players had it. */
export interface OwnGame {
  moves: readonly string[];
  side: Side;
  outcome: Outcome;
  /** The opponent, if that was one of Zen's levels. */
  level: Zen | undefined;
}

/** One of the player's moves. */
interface Turn {
  path: string[];
  took: number;
  /** How many pieces the opponent took just before it. */
  lost: number;
}

interface Facts extends OwnGame {
  won: boolean;
  turns: Turn[];
  longestChain: number;
  piecesLeft: number;
  tookAll: boolean;
  /** The player's pieces less the opponent's, after each move of either. */
  leads: number[];
}

const PIECES = 16;

const STAR_RULES: Record<Star, (game: Facts) => boolean> = {
  win: ({ won }) => won,
  "eight-left": ({ won, piecesLeft }) => won && piecesLeft >= 8,
  chain: ({ won, longestChain }) => won && longestChain >= 3,
};

/** Those for a crushing win ask for all sixteen pieces, so that an early resignation gives none. */
const BADGE_RULES: Record<Badge, (game: Facts) => boolean> = {
  "first-win": ({ won }) => won,
  "chain-2": ({ longestChain }) => longestChain >= 2,
  "chain-3": ({ longestChain }) => longestChain >= 3,
  "chain-4": ({ longestChain }) => longestChain >= 4,
  "chain-5": ({ longestChain }) => longestChain >= 5,
  "hat-trick": ({ turns }) => turns.some((_, at) => [0, 1, 2].every((n) => turns[at + n]?.took)),
  bait: ({ turns }) =>
    turns.some(({ took, lost }, at) => turns[at - 1]?.took === 0 && lost === 1 && took >= 2),
  "far-end": ({ turns, side }) =>
    turns.some(({ path }) => path.some((point) => point.endsWith(side === "soldiers" ? "9" : "1"))),
  "round-trip": ({ turns }) => turns.some(({ path }) => path[0] === path.at(-1)),
  hero: ({ turns }) => mostByOnePiece(turns) >= 8,
  "other-side": ({ won, side }) => won && side === "t3rminators",
  "clean-sweep": ({ turns }) => mostUnanswered(turns) >= 8,
  "grand-finish": ({ tookAll, turns }) => tookAll && (turns.at(-1)?.took ?? 0) >= 2,
  "head-start": ({ leads }) => leads.some((lead) => lead >= 10),
  comeback: ({ won, leads }) => won && leads.some((lead) => lead <= -3),
  quick: ({ tookAll, turns }) => tookAll && turns.length <= 20,
  "long-game": ({ won, turns }) => won && turns.length >= 50,
  "close-call": ({ won, piecesLeft }) => won && piecesLeft <= 3,
  fortress: ({ tookAll, piecesLeft }) => tookAll && piecesLeft >= 12,
  trap: ({ won, outcome }) => won && outcome.reason === "blocked",
};

/** The moves must be legal. A game that was abandoned earns nothing. */
export function featsOf(game: OwnGame): Feat[] {
  if (game.outcome.reason === "abandoned") return [];
  const [facts, { level }] = [factsOf(game), game];
  const stars = STARS.filter((star) => STAR_RULES[star](facts));
  return [
    ...(level ? stars.map((star): Feat => `${level}/${star}`) : []),
    ...BADGES.filter((badge) => BADGE_RULES[badge](facts)),
  ];
}

function factsOf(game: OwnGame): Facts {
  const { moves, side, outcome } = game;
  const [turns, leads]: [Turn[], number[]] = [[], []];
  let [taken, given] = [0, 0];
  for (const [index, move] of moves.entries()) {
    const took = jumpsOf(move);
    if (index % 2 === (side === "soldiers" ? 0 : 1)) {
      turns.push({ path: pathOf(move), took, lost: jumpsOf(moves[index - 1] ?? "") });
      taken += took;
    } else given += took;
    leads.push(taken - given);
  }
  return {
    ...game,
    won: outcome.winner === side,
    turns,
    longestChain: Math.max(0, ...turns.map(({ took }) => took)),
    piecesLeft: PIECES - given,
    tookAll: taken === PIECES,
    leads,
  };
}

/** The most pieces taken with none lost in between. */
function mostUnanswered(turns: readonly Turn[]): number {
  let [run, most] = [0, 0];
  for (const { took, lost } of turns) {
    run = lost > 0 ? took : run + took;
    most = Math.max(most, run);
  }
  return most;
}

function mostByOnePiece(turns: readonly Turn[]): number {
  // By the point that each stands on. A taken piece's count stays until another lands there.
  const counts = new Map<string | undefined, number>();
  let most = 0;
  for (const { path, took } of turns) {
    const count = (counts.get(path[0]) ?? 0) + took;
    counts.set(path.at(-1), count);
    most = Math.max(most, count);
  }
  return most;
}
