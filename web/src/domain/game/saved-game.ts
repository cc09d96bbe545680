// The games that are played on this device, as they are stored. It needs no rules, so any page can ask.

import { LEVELS } from "../../platform/api/levels";
import type { Game, Minutes, Outcome, Zen } from "../../platform/api/types";
import { SIDES, type Side } from "../../platform/geometry";
import type { LocalSetUp } from "../../platform/navigation/addresses";
import { OWNER, recall, remember } from "../../platform/storage/storage";

/** Players' browsers hold this, so later releases must go on reading it. */
export interface SavedGame {
  format: 1;
  /** When it began, in milliseconds since 1970. It also tells one game from the next. */
  began: number;
  opponent: LocalSetUp["opponent"];
  /** The player's side against Zen. */
  side: Side;
  start: string;
  moves: readonly string[];
  /** How many of the moves came with the set-up. */
  given: number;
  minutes: Minutes | null;
  clock: Game["clock"] | null;
  outcome: Outcome | null;
  /** Whether two players sit on either side of the device. */
  facing: boolean;
  /** Whether the player has stopped the clocks. */
  paused?: boolean;
}

/** A player has one game of each kind at a time, so neither takes the other's place. */
export const KINDS = ["zen", "person"] as const;

export type Kind = (typeof KINDS)[number];

export const GAME_KEYS = { zen: "zen-game", person: "local-game" } as const;

export function kindOf({ opponent }: Pick<SavedGame, "opponent">): Kind {
  return opponent === "person" ? opponent : "zen";
}

export const OPPONENTS: readonly SavedGame["opponent"][] = ["person", ...LEVELS];

export const REASONS: readonly Outcome["reason"][] = [
  "captured-all",
  "blocked",
  "repetition",
  "forty-turns",
  "time",
  "move-time",
  "abandoned",
  "resigned",
];

export function loadGame(kind: Kind, owner: string = OWNER): SavedGame | "unreadable" | null {
  const text = recall(GAME_KEYS[kind], owner);
  if (!text) return null;
  try {
    const game: SavedGame = JSON.parse(text);
    return isSound(game) ? game : "unreadable";
  } catch {
    return "unreadable";
  }
}

export function saveGame(game: SavedGame): void {
  remember(GAME_KEYS[kindOf(game)], JSON.stringify(game));
}

/** The level that plays `side`, or null if a person does. */
export function levelPlaying(game: SavedGame, side: Side): Zen | null {
  return game.opponent === "person" || side === game.side ? null : game.opponent;
}

/** Whether a game on this device waits to be finished. */
export function hasSavedGame(kind: Kind): boolean {
  const game = loadGame(kind);
  return game !== null && game !== "unreadable" && game.outcome === null;
}

/** Whether replacing this game would lose a person's moves. */
export function isWorthKeeping({ outcome, moves, given }: SavedGame): boolean {
  return outcome === null && moves.length > given;
}

export function isSound({ clock, outcome, ...game }: SavedGame): boolean {
  return (
    game.format === 1 &&
    typeof game.began === "number" &&
    !Number.isNaN(new Date(game.began).getTime()) &&
    OPPONENTS.includes(game.opponent) &&
    SIDES.includes(game.side) &&
    typeof game.start === "string" &&
    Array.isArray(game.moves) &&
    game.moves.every((move) => typeof move === "string") &&
    Number.isInteger(game.given) &&
    game.given >= 0 &&
    game.given <= game.moves.length &&
    (game.minutes === null || Number.isFinite(game.minutes)) &&
    (clock === null || SIDES.every((side) => isTime(clock?.[`${side}_ms`]))) &&
    (outcome === null ||
      (REASONS.includes(outcome?.reason) && [...SIDES, null].includes(outcome.winner)))
  );
}

/** Whether it is milliseconds that a clock could hold. */
function isTime(ms: number): boolean {
  return Number.isFinite(ms) && ms >= 0 && ms < 2 ** 31;
}
