// Brings the device's progress and the server's to the same state.

import { answerOf, api, failureOf } from "../../../platform/api/client";
import type { Progress } from "../../../platform/api/types";
import { player } from "../../../platform/storage/roster";
import { mergeParts, partsOnDevice, partsToSave, putOnDevice } from "./parts";
import { noteSaved } from "./saved";

/**
 * Merges both ways, and returns what the server then has. That is null if somebody other than the
 * page's player turns out to be signed in. `known` is what it had last time, which spares a read.
 */
export async function exchange(known: Progress | null): Promise<Progress | null> {
  const ownerId = (): string | undefined => player.peek().known?.id;
  let theirs = known?.owner === ownerId() ? known : null;
  for (;;) {
    theirs ??= await answerOf(api.GET("/me/progress"));
    if (theirs.owner !== ownerId()) return null;
    const merged = mergeParts(partsOnDevice(), theirs.parts);
    putOnDevice(merged);
    const parts = partsToSave(merged, theirs.parts);
    if (Object.keys(parts).length === 0) {
      noteSaved(merged);
      return theirs;
    }
    theirs = await save(theirs, parts);
  }
}

/** The server's progress with these parts saved, or null if another device got there first. */
async function save(before: Progress, parts: Progress["parts"]): Promise<Progress | null> {
  try {
    const { version } = await answerOf(api.POST("/me/progress", { body: { ...before, parts } }));
    return { ...before, version, parts: { ...before.parts, ...parts } };
  } catch (error) {
    if (failureOf(error) === "progress-changed") return null;
    throw error;
  }
}
