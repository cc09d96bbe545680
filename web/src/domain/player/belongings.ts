// What the device holds for one of its players.

import { OWNER } from "../../platform/storage/storage";
import { finishedGamesOf } from "../game/finished";
import { KINDS, type Kind, loadGame } from "../game/saved-game";
import { notedBoardsOf } from "../studies/boards";
import { studiesOf } from "../studies/stored";
import { partsOf } from "./progress/parts";

/** An unreadable game counts, since a later release may have stored it. */
export function hasUnfinished(kind: Kind, owner: string): boolean {
  const game = loadGame(kind, owner);
  return game === "unreadable" || game?.outcome === null;
}

/** Whether this page's player has played, learnt or written anything here. */
export function holdsAnything(): boolean {
  const held = [
    Object.keys(partsOf(OWNER)),
    finishedGamesOf(OWNER),
    studiesOf(OWNER),
    notedBoardsOf(OWNER),
  ];
  return held.some((list) => list.length > 0) || KINDS.some((kind) => hasUnfinished(kind, OWNER));
}
