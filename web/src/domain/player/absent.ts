// What becomes of what accounts left on the device when they were signed out.

import {
  changeMember,
  changeRoster,
  type Member,
  player,
  roster,
} from "../../platform/storage/roster";
import { OWN_KEYS, OWNER, recall, remember } from "../../platform/storage/storage";
import { finishedGamesOf, keepFinished } from "../game/finished";
import { isWorthKeeping, KINDS, loadGame, saveGame } from "../game/saved-game";
import { notedBoardsOf, takeBackBoards } from "../studies/boards";
import { hasUnsentStudies, takeBackStudies } from "../studies/stored";
import { hasUnsentGames } from "./belongings";
import { endSignIn, erase } from "./leaving";
import { mergeParts, partsOf, partsOnDevice, putOnDevice } from "./progress/parts";
import { isSaveDue } from "./progress/saved";

/** Gives this page's player what they left here before, and removes what nobody needs any more. */
export async function settleAbsent(): Promise<void> {
  const id = player.peek().known?.id;
  const others = (): Member[] => roster.peek().filter(({ key }) => key !== OWNER);
  for (const one of others().filter(({ known }) => known && known.id === id)) takeBack(one);
  for (const { key } of others()) remember("work-studies", null, key);
  for (const one of others().filter(({ away, stays }) => away && !stays)) {
    if (!hasOnlyHere(one)) erase(one.key);
  }
  for (const one of others().filter(({ away, slot }) => away && slot)) {
    if (!(await endSignIn(one))) continue;
    // A pupil's card may have brought them back meanwhile, in another slot.
    if (others().some(({ key, slot }) => key === one.key && slot === one.slot)) {
      changeMember(one.key, { slot: null });
    }
  }
  const isGone = ({ key, away, stays, slot }: Member): boolean =>
    Boolean(away) && !stays && !slot && OWN_KEYS.every((name) => recall(name, key) === null);
  if (others().some(isGone)) changeRoster((members) => members.filter((one) => !isGone(one)));
}

/** Whether they have anything that the server cannot give back. */
function hasOnlyHere(one: Member): boolean {
  const hasNotes = hasUnsentStudies(one) || notedBoardsOf(one.key).length > 0;
  return hasNotes || isSaveDue(one) || hasUnsentGames(one);
}

function takeBack({ key, nickname, stays, known }: Member): void {
  putOnDevice(mergeParts(partsOnDevice(), partsOf(key)));
  keepFinished(finishedGamesOf(key));
  for (const kind of KINDS) {
    const [theirs, own] = [loadGame(kind, key), loadGame(kind)];
    if (theirs === null || theirs === "unreadable") continue;
    // There is room for one game of a kind, so the other can only be looked at.
    if (own === "unreadable" || (own && isWorthKeeping(own))) keepFinished([theirs]);
    else saveGame(theirs);
  }
  takeBackStudies(key, known?.id);
  if (recall("analysis") !== null) takeBackBoards(key);
  for (const name of OWN_KEYS) if (recall(name) === null) remember(name, recall(name, key));
  erase(key);
  const own = player.peek();
  changeMember(OWNER, { nickname: own.nickname ?? nickname, stays: stays || own.stays });
  changeMember(key, { away: true, stays: false });
}
