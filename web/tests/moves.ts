// Chooses legal moves for tests that play.

import { readFileSync } from "node:fs";
import { distance, placeOf } from "../src/platform/geometry";
import {
  inspect,
  legalMoves,
  losesByRepetition,
  pathOf,
  replay,
} from "../src/platform/rules/rules";

export function positionAfter(moves) {
  return replay(moves).positions.at(-1);
}

function longestCapture(position) {
  const jumps = legalMoves(position).map((move) => move.split("x").length - 1);
  return Math.max(0, ...jumps);
}

function distanceToEnemy(position, point) {
  const { pieces, turn } = inspect(position);
  const enemies = Object.keys(pieces).filter((other) => pieces[other] !== turn);
  const place = (of) => placeOf(of, turn);
  return Math.min(...enemies.map((enemy) => distance(place(point), place(enemy))));
}

export function greediestMove(moves) {
  const safe = legalMoves(positionAfter(moves)).filter((move) => !losesByRepetition(moves, move));
  return safe.sort((a, b) => b.length - a.length)[0];
}

/** Offers the most pieces, or else walks up to the enemy, so a game ends soon against anyone. */
export function mostGenerousMove(moves) {
  const position = positionAfter(moves);
  function gift(move) {
    if (losesByRepetition(moves, move)) return -Infinity;
    const offered = longestCapture(positionAfter([...moves, move]));
    return 10 * offered - distanceToEnemy(position, pathOf(move).at(-1));
  }
  return legalMoves(position).reduce((best, move) => (gift(move) > gift(best) ? move : best));
}

/** Moves from the start, none of them a capture, that end in the forty-turn draw. */
export function quietGame(moves = []) {
  const { outcome } = replay(moves);
  if (outcome) return outcome.reason === "forty-turns" ? moves : null;
  const position = positionAfter(moves);
  if (inspect(position).mustCapture) return null;
  for (const move of legalMoves(position)) {
    const game = quietGame([...moves, move]);
    if (game) return game;
  }
  return null;
}

/** From the rules' own test games. */
export function shortestGameEnding(reason) {
  const file = new URL("../../crates/rules/tests/vectors/games.jsonl", import.meta.url);
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter((game) => game.start === positionAfter([]) && game.outcome?.reason === reason)
    .map((game) => game.moves.split(" "))
    .sort((one, other) => one.length - other.length)[0];
}
