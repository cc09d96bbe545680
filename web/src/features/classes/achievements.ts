// What a pupil has done, and whether that meets a piece of work. Their home and their teacher's
// table both ask here, so the two cannot disagree.

import {
  featsDone,
  lessonsDone,
  puzzlesDone,
  studiesDone,
} from "../../domain/player/progress/checklist";
import { featsOf } from "../../domain/player/progress/feats";
import { ladder } from "../../domain/player/progress/ladder";
import { partValue } from "../../domain/player/progress/parts";
import { LEVELS } from "../../platform/api/levels";
import type { Zen } from "../../platform/api/types";
import type { Fields, Stored } from "../../platform/storage/stored";
import { LESSON_NAMES } from "../learn/public/titles";
import { countSolved, THEMES } from "../puzzles/public/counting";
import type { Work } from "./types";

export interface Achievements {
  lessons: readonly string[];
  puzzles: ReadonlySet<string>;
  /** The levels that they have beaten, weakest first. */
  beaten: readonly Zen[];
  /** The subjects of the set studies that they have gone through. */
  studied: readonly string[];
}

type Reader = <Value>(store: Stored<Value>, name: string) => Value;

function achievementsBy(read: Reader): Achievements {
  const { done } = read(lessonsDone, "lessons");
  const feats = featsOf(read(featsDone, "feats").done, read(ladder, "ladder"));
  return {
    lessons: LESSON_NAMES.filter((name) => done.includes(name)),
    puzzles: new Set(read(puzzlesDone, "puzzles").done),
    beaten: LEVELS.filter((level) => feats.has(`${level}/win`)),
    studied: read(studiesDone, "studied").done,
  };
}

/** The server keeps whatever a pupil's page has sent, so the parts may hold anything. */
export function achievementsIn(parts: Fields): Achievements {
  return achievementsBy((store, name) => partValue(store, parts[name]));
}

/** Those of this page's player. Whatever asks is drawn again when they change. */
export function ownAchievements(): Achievements {
  return achievementsBy((store) => store.current.value);
}

export interface Headway {
  done: number;
  of: number;
  isDone: boolean;
}

/** What was done before the work was set counts too. */
export function headwayOf({ kind, subject, count }: Work, has: Achievements): Headway {
  const of = kind === "puzzles" ? (count ?? 1) : 1;
  const theme = THEMES.find((known) => known === subject);
  const lists = { lesson: has.lessons, level: has.beaten, study: has.studied };
  const found =
    kind === "puzzles"
      ? Number(theme !== undefined && countSolved(has.puzzles, theme))
      : Number(lists[kind].some((one) => one === subject));
  return { done: Math.min(found, of), of, isDone: found >= of };
}
