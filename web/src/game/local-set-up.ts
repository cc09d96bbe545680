// How a game on this device begins: from a form, from an address, or from where it was left.

import type { Minutes } from "../api/types";
import { SIDES, type Side } from "../board/geometry";
import { t } from "../i18n/catalogue";
import { inspect, replay, START } from "../rules/rules";
import { fullClock } from "./local-clock";
import { loadGame, OPPONENTS, type SavedGame, saveGame } from "./saved-game";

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
  if (!opponent) return words.opponent;
  if (query.has("side") && !side) return words.side;
  if (/\n/.test(start) || !isLegal(start, [])) return words.position;
  const wrong = moves.findIndex(
    (move, index) => /\s/.test(move) || !isLegal(start, moves.slice(0, index + 1)),
  );
  if (wrong >= 0) return words.move(wrong + 1, moves[wrong]?.slice(0, 40) ?? "");
  const { positions, outcome } = replay(moves, start);
  if (outcome) return words.over;
  const { turn } = inspect(positions.at(-1) ?? start);
  return { opponent, side: side ?? turn, start, moves, minutes: null };
}

/** As `loadGame`, and a game whose moves the rules refuse is unreadable too. */
export function loadLegalGame(): SavedGame | "unreadable" | null {
  const game = loadGame();
  if (game === null || game === "unreadable") return game;
  return isLegal(game.start, game.moves) ? game : "unreadable";
}

/** Whether replacing this game would lose a person's moves. */
export function isWorthKeeping({ outcome, moves, given }: SavedGame): boolean {
  return outcome === null && moves.length > given;
}

/** Stores a new game in place of the last. */
export function beginGame(setUp: SetUp): SavedGame {
  const loaded = loadGame();
  const last = loaded === "unreadable" ? null : loaded;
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

function isLegal(start: string, moves: readonly string[]): boolean {
  try {
    replay(moves, start);
    return true;
  } catch {
    return false;
  }
}
