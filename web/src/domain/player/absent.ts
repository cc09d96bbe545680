// What becomes of what accounts left on the device when they were signed out.

import {
  changeMember,
  changeRoster,
  type Member,
  player,
  roster,
} from "../../platform/storage/roster";
import { type Key, OWN_KEYS, OWNER, recall, remember } from "../../platform/storage/storage";
import { FORMAT } from "../../platform/storage/stored";
import { finishedGamesOf, keepFinished } from "../game/finished";
import { GAME_KEYS, isWorthKeeping, KINDS, loadGame, saveGame } from "../game/saved-game";
import { resultDraftsOf } from "../site/drafts";
import { notedBoardsOf, takeBackBoards } from "../studies/boards";
import { isUnsent, studiesOf, takeBackStudies } from "../studies/stored";
import { hasUnfinished } from "./belongings";
import { endSignIn, erase } from "./leaving";
import { mergeParts, partsOf, partsOnDevice, putOnDevice } from "./progress/parts";
import { isSaveDue } from "./progress/saved";

/** Gives this page's player what they left here before, and removes what nobody needs any more. */
export async function settleAbsent(): Promise<void> {
  const id = player.peek().known?.id;
  const others = (): Member[] => roster.peek().filter(({ key }) => key !== OWNER);
  for (const one of others().filter(({ known }) => known && known.id === id)) takeBack(one);
  for (const one of others().filter(({ away, stays }) => away && !stays)) keepOnlyUnsent(one);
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

/** Erases all of theirs that the server can give back, their name included. */
function keepOnlyUnsent(one: Member): void {
  const { key, known, nickname } = one;
  const games = finishedGamesOf(key).filter(({ keptBy }) => !keptBy || keptBy !== known?.id);
  const studies = studiesOf(key).filter((study) => isUnsent(study, known?.id));
  const listText = (field: string, list: unknown[]): string | null =>
    list.length > 0 ? JSON.stringify({ format: FORMAT, [field]: list }) : null;
  const trimmed: Partial<Record<Key, string | null>> = {
    "finished-games": listText("games", games),
    studies: listText("studies", studies),
    analysis: listText("boards", notedBoardsOf(key)),
    drafts: resultDraftsOf(key),
  };
  const whole = [
    ...(isSaveDue(one) ? Object.keys(partsOf(key)) : []),
    ...KINDS.filter((kind) => hasUnfinished(kind, key)).map((kind) => GAME_KEYS[kind]),
  ];
  for (const name of OWN_KEYS) {
    if (!whole.includes(name)) remember(name, trimmed[name] ?? null, key);
  }
  if (known && (known.name || nickname)) {
    const nameless = { id: known.id, name: "", guest: known.guest };
    changeMember(key, { known: nameless, nickname: undefined });
  }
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
