// A game in an address: its position and moves, the turn that is shown, and the side at the bottom.

import type { Side } from "../../board/geometry";
import type { Played } from "../../rules/rules";
import type { Line } from "../../shell/addresses";

export interface Viewpoint {
  turn: number;
  bottom: Side;
}

export function lineOf({ start, moves }: Played, turns: number = moves.length): Line {
  return { position: start, moves: moves.slice(0, turns).join(" ") };
}

/** The latest position, seen from the Soldiers' side, goes without saying. */
export function lineSeenFrom(game: Played, view: Viewpoint): Line & Record<string, string> {
  return {
    ...lineOf(game),
    turn: view.turn < game.moves.length ? String(view.turn) : "",
    side: view.bottom === "soldiers" ? "" : view.bottom,
  };
}

export function viewpointIn(fields: URLSearchParams): Viewpoint {
  const turn = fields.get("turn") ?? "";
  return {
    turn: /^\d+$/.test(turn) ? Number(turn) : Infinity,
    bottom: fields.get("side") === "t3rminators" ? "t3rminators" : "soldiers",
  };
}
