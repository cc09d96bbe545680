// The lessons, puzzles, feats and set studies that are done, by name.

import { type Fields, listOf, type Stored, stored } from "../../../platform/storage/stored";

/** A name that today's release does not know is kept all the same. */
interface Done {
  done: string[];
}

export const lessonsDone = stored("lessons", readDone);
export const puzzlesDone = stored("puzzles", readDone);
export const featsDone = stored("feats", readDone);
export const studiesDone = stored("studied", readDone);

function readDone({ done }: Fields): Done {
  return { done: listOf(done).filter((name) => typeof name === "string") };
}

export function mergeDone(one: Done, other: Done): Done {
  return { done: [...new Set([...one.done, ...other.done])].sort() };
}

interface Checklist {
  has(name: string): boolean;
  add(name: string): void;
}

export function checklist({ current, update }: Stored<Done>): Checklist {
  return {
    has: (name) => current.value.done.includes(name),
    add: (name) => update((before) => mergeDone(before, { done: [name] })),
  };
}
