// A player's progress as a whole: the list of its parts, and reading, merging and storing them all.

import { batch } from "@preact/signals";
import { fieldsOf, type Key, recall } from "../../../platform/storage/storage";
import { type Fields, FORMAT, type Stored } from "../../../platform/storage/stored";
import { featsDone, lessonsDone, mergeDone, puzzlesDone, studiesDone } from "./checklist";
import { days, mergeDays } from "./days";
import { ladder, mergeLadders } from "./ladder";
import { keptMistakes, mergeMistakes } from "./mistakes";
import { mergePuzzleLevels, puzzleLevel } from "./puzzle-level";

/** Parts by name, as they are stored and sent. */
export type Parts = Fields;

interface Part {
  store: Stored<object>;
  merge(one: object, other: object): object;
}

/** A merge gives the same whichever comes first, and merging either in again changes nothing. */
function part<Value extends object>(
  store: Stored<Value>,
  merge: (one: Value, other: Value) => Value,
): Part {
  return { store, merge };
}

const PARTS = Object.entries({
  lessons: part(lessonsDone, mergeDone),
  puzzles: part(puzzlesDone, mergeDone),
  "daily-puzzle": part(days, mergeDays),
  "puzzle-level": part(puzzleLevel, mergePuzzleLevels),
  mistakes: part(keptMistakes, mergeMistakes),
  ladder: part(ladder, mergeLadders),
  feats: part(featsDone, mergeDone),
  studied: part(studiesDone, mergeDone),
});

/** Merges the parts that this release knows. The result leaves out those that are empty. */
export function mergeParts(one: Parts, other: Parts): Parts {
  const merged: Parts = {};
  for (const [name, { store, merge }] of PARTS) {
    const value = merge(partValue(store, one[name]), partValue(store, other[name]));
    if (!isSame(value, store.read({}))) merged[name] = { format: FORMAT, ...value };
  }
  return merged;
}

/** Of parts that were merged with the server's, those that it lacks and this release may replace. */
export function partsToSave(merged: Parts, onServer: Parts): Parts {
  const known = mergeParts(onServer, {});
  const isDue = ([name, value]: [string, unknown]): boolean =>
    !isSame(value, known[name]) && !(Object(onServer[name]).format > FORMAT);
  return Object.fromEntries(Object.entries(merged).filter(isDue));
}

export function partsOnDevice(): Parts {
  const all = PARTS.map(([name, { store }]) => [name, { format: FORMAT, ...store.latest() }]);
  return mergeParts(Object.fromEntries(all), {});
}

/** What is stored for any of the device's players. */
export function partsOf(owner: string): Parts {
  const all = PARTS.map(([name]) => [name, fieldsOf(recall(name as Key, owner))]);
  return mergeParts(Object.fromEntries(all), {});
}

/** Replaces the device's progress, and with it what every page shows. */
export function putOnDevice(parts: Parts): void {
  batch(() => {
    for (const [name, { store }] of PARTS) {
      const value = partValue(store, parts[name]);
      if (!isSame(value, store.latest())) store.update(() => value);
    }
  });
}

/** Calls `listener` now, and after every change to a part. */
export function watchParts(listener: () => void): void {
  for (const [, { store }] of PARTS) store.current.subscribe(listener);
}

/** Reads a part as it is stored or sent. What is damaged, or in another format, reads as nothing. */
export function partValue<Value>(store: Stored<Value>, stored: unknown): Value {
  const fields: Fields = Object(stored);
  return store.read(fields.format === FORMAT ? fields : {});
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
