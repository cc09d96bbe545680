// The front page's replays, cut from the recorded games in `replays.pdn`.

import { type History, historyOf } from "../../domain/game/frames";
import { START } from "../../platform/rules/rules";
import record from "./replays.pdn?raw";

export type Kind = "long-chain" | "last-piece";

export interface Highlight {
  /** The game up to the move that it is shown for. */
  history: History;
  /** The turn at which the replay begins. */
  from: number;
  soldiers: string;
  t3rminators: string;
}

/** So many moves lead up to the highlight. */
const BUILD_UP = 4;

/** The file is our own writer's output, so a few patterns read it. The rules check every move. */
export function highlight(kind: Kind): Highlight {
  const games = record.split(/\n\s*\n(?=\[)/);
  const game = games.find((text) => tag(text, "Highlight") === kind);
  if (!game) throw new Error(`replays.pdn has no game with the highlight ${kind}`);
  const turn = Number(tag(game, "HighlightTurn"));
  const moves = game.replace(/\[.*\]|\{[^}]*\}/g, "").match(/[a-e]\d(?:[-x][a-e]\d)+/g) ?? [];
  return {
    history: historyOf(moves.slice(0, turn + 1), tag(game, "FEN") ?? START),
    from: Math.max(turn - BUILD_UP, 0),
    soldiers: tag(game, "Soldiers") ?? "",
    t3rminators: tag(game, "T3rminators") ?? "",
  };
}

function tag(game: string, name: string): string | undefined {
  return game.match(new RegExp(`^\\[${name} "(.*)"\\]`, "m"))?.[1];
}
