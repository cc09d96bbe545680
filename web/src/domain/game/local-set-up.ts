// How a game on this device begins: from a form, from an address, or from where it was left.

import type { Minutes } from "../../platform/api/types";
import { SIDES, type Side } from "../../platform/geometry";
import { t } from "../../platform/language/catalogue";
import { gameTime, inspect, moveLimit, replay, START } from "../../platform/rules/rules";
import { keepFinished } from "./finished";
import { type Kind, kindOf, loadGame, OPPONENTS, type SavedGame, saveGame } from "./saved-game";

export interface SetUp {
  opponent: SavedGame["opponent"];
  side: Side;
  start: string;
  moves: readonly string[];
  minutes: Minutes | null;
}

/** The set-up in an address's query, or a sentence on what is wrong with it. */
export function readSetUp(query: URLSearchParams): SetUp | string {
  const words = t().local.faults;
  const opponent = OPPONENTS.find((known) => known === query.get("opponent"));
  const side = SIDES.find((known) => known === query.get("side"));
  const start = query.get("position") ?? START;
  const moves = query.get("moves")?.split(" ").filter(Boolean) ?? [];
  const minutes = query.has("minutes") ? (Number(query.get("minutes")) as Minutes) : null;
  if (!opponent) return words.opponent;
  if (query.has("side") && !side) return words.side;
  if (minutes !== null && !succeeds(() => gameTime(minutes))) return words.minutes;
  if (!isLegal(start, [])) return words.position;
  const wrong = moves.findIndex((_, index) => !isLegal(start, moves.slice(0, index + 1)));
  if (wrong >= 0) return words.move({ turn: wrong + 1, move: moves[wrong]?.slice(0, 40) ?? "" });
  const { positions, outcome } = replay(moves, start);
  if (outcome) return words.over;
  const { turn } = inspect(positions.at(-1) ?? start);
  return { opponent, side: side ?? turn, start, moves, minutes };
}

/** As `loadGame`, and a game whose moves the rules refuse is unreadable too. */
export function loadLegalGame(kind: Kind): SavedGame | "unreadable" | null {
  const game = loadGame(kind);
  if (game === null || game === "unreadable") return game;
  return isLegal(game.start, game.moves) ? game : "unreadable";
}

/** Stores a new game in place of the last of its kind. */
export function beginGame(setUp: SetUp): SavedGame {
  const loaded = loadLegalGame(kindOf(setUp));
  const last = loaded === "unreadable" ? null : loaded;
  // An earlier release kept no list of them.
  if (last?.outcome) keepFinished([last]);
  const game: SavedGame = {
    format: 1,
    began: Math.max(Date.now(), (last?.began ?? 0) + 1),
    opponent: setUp.opponent,
    side: setUp.side,
    start: setUp.start,
    moves: setUp.moves,
    given: setUp.moves.length,
    minutes: setUp.minutes,
    clock: setUp.minutes && fullClock(setUp.minutes),
    outcome: null,
    // A phone or a tablet can lie between two people, and a computer cannot.
    facing: last?.facing ?? matchMedia("(pointer: coarse)").matches,
  };
  saveGame(game);
  return game;
}

function fullClock(minutes: Minutes): SavedGame["clock"] {
  const ms = gameTime(minutes);
  return { soldiers_ms: ms, t3rminators_ms: ms, move_ms: moveLimit(0) };
}

function isLegal(start: string, moves: readonly string[]): boolean {
  return succeeds(() => replay(moves, start));
}

function succeeds(askRules: () => unknown): boolean {
  try {
    askRules();
    return true;
  } catch {
    return false;
  }
}
