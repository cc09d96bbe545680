// Seeded games full of mistakes, and the engine's review of them, for unit tests.

import { readFileSync } from "node:fs";
import { Engine, initSync } from "../src/platform/engine/engine-glue";
import { legalMoves, replay, START } from "../src/platform/rules/rules";

const module = readFileSync(new URL("../src/platform/engine/engine-simd.wasm", import.meta.url));
initSync({ module });
const instance = new Engine();

export const engine = (name, ...args) => instance[name](...args);

/** A game of up to 80 turns, in which one move in three is random and the rest are a short search's. */
export function carelessGame(seed) {
  let state = seed;
  function random(below) {
    state = (state * 48271) % 2147483647;
    return state % below;
  }
  const moves = [];
  for (let game = replay(moves); !game.outcome && moves.length < 80; game = replay(moves)) {
    const legal = legalMoves(game.positions.at(-1));
    const searched = () => engine("analyse", START, moves, 1, 300).lines[0].moves[0];
    moves.push(random(3) === 0 ? legal[random(legal.length)] : searched());
  }
  return { start: START, moves };
}

/** What the review finds in each position of a game, from the start. */
export function findingsOf({ start, moves }, nodes) {
  const findings = [...moves.map(() => null), engine("beginReview", start, moves, null, nodes)];
  for (const _ of moves) {
    const { turn, reviewed } = engine("reviewNext");
    findings[turn] = reviewed;
  }
  return findings;
}
