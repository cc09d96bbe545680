// What the device holds for one of its players.

import { type Member, player } from "../../platform/storage/roster";
import { OWNER } from "../../platform/storage/storage";
import { finishedGamesOf } from "../game/finished";
import { KINDS, loadGame } from "../game/saved-game";
import { notedBoardsOf } from "../studies/boards";
import { studiesOf } from "../studies/stored";
import { partsOf } from "./progress/parts";

/** Whether they have a game that the server cannot give back. */
export function hasUnsentGames({ key: owner, known }: Member): boolean {
  const isRunning = KINDS.map((kind) => loadGame(kind, owner)).some(
    (game) => game === "unreadable" || game?.outcome === null,
  );
  return isRunning || finishedGamesOf(owner).some(({ keptBy }) => !keptBy || keptBy !== known?.id);
}

/** Whether this page's player has played, learnt or written anything here. */
export function holdsAnything(): boolean {
  const held = [
    Object.keys(partsOf(OWNER)),
    finishedGamesOf(OWNER),
    studiesOf(OWNER),
    notedBoardsOf(OWNER),
  ];
  return held.some((list) => list.length > 0) || hasUnsentGames(player.peek());
}
