// Which of a player's games are wanted. The address holds it, so Back and a link keep it.

import type { ListedGame } from "../../domain/game/finished";
import { verdictFor } from "../../domain/game/seat";
import { levelOf } from "../../platform/api/levels";
import { SIDES, type Side } from "../../platform/geometry";

export const VERDICTS = { win: "won", draw: "drawn", loss: "lost" } as const;
export const RESULTS = Object.keys(VERDICTS) as (keyof typeof VERDICTS)[];
export const ANY_LEVEL = "zen";

export interface GameFilter {
  /** A level, `ANY_LEVEL`, or what stands for a player's name in an address. */
  opponent?: string;
  side?: Side;
  result?: keyof typeof VERDICTS;
}

/** It has only the fields that are set. A side or a result that is none is ignored. */
export function filterIn(search: string): GameFilter {
  const fields = new URLSearchParams(search);
  const opponent = fields.get("opponent")?.trim();
  const side = SIDES.find((one) => one === fields.get("side"));
  const result = RESULTS.find((one) => one === fields.get("result"));
  return { ...(opponent && { opponent }), ...(side && { side }), ...(result && { result }) };
}

export function isZen(opponent: string): boolean {
  return opponent === ANY_LEVEL || Boolean(levelOf(opponent));
}

/** For a game on a device. One between two people there has no side that is the player's. */
export function fits(game: ListedGame, filter: GameFilter): boolean {
  const { opponent = ANY_LEVEL, side = game.side, result } = filter;
  if (game.opponent === "person") return Object.keys(filter).length === 0;
  const verdict = game.outcome && verdictFor(game.side, game.outcome);
  return (
    [ANY_LEVEL, game.opponent].includes(opponent) &&
    side === game.side &&
    (!result || VERDICTS[result] === verdict)
  );
}
