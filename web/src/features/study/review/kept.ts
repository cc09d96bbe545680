// The latest review and the reader's place in it, kept so that an interruption costs neither.

import { checksumOf } from "../../../domain/player/progress/checksum";
import { type Choice, ENGINE_BUILD } from "../../../platform/engine/review";
import type { Reviewed } from "../../../platform/rules/calls";
import { recall, remember } from "../../../platform/storage/storage";

/** A move to find a better one for, and the number of moves before it. */
export interface Moment {
  turn: number;
  choices: Choice[];
}

export interface Findings {
  /** For each position, or null until it has been reviewed. */
  positions: readonly (Reviewed | null)[];
  moments: readonly Moment[];
  /** Whether another moment may yet be found. */
  seeking: boolean;
}

export interface Place {
  /** How many moments are behind the reader, or null in the full review. */
  moment: number | null;
  /** The position that the full review shows. */
  turn: number;
}

interface Slot<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

type SlotKey = "review" | "review-place";

/** For a browser that forbids storage. */
const inMemory = new Map<SlotKey, string>();

/** `review` names a game and whose moments they are. */
export function keptFindings(review: string): Slot<Findings> {
  return slot("review", ENGINE_BUILD + review);
}

export function keptPlace(review: string): Slot<Place> {
  return slot("review-place", review);
}

/** The checksum covers `name`, so another review's value reads as nothing, as a damaged one does. */
function slot<Value>(key: SlotKey, name: string): Slot<Value> {
  const sealed = (json: string): string => `${checksumOf(name + json)} ${json}`;
  return {
    read() {
      const text = recall(key) ?? inMemory.get(key) ?? "";
      const json = text.slice(text.indexOf(" ") + 1);
      return text === sealed(json) ? JSON.parse(json) : undefined;
    },
    write(value) {
      const text = sealed(JSON.stringify(value));
      remember(key, text);
      if (recall(key) === null) inMemory.set(key, text);
    },
  };
}
