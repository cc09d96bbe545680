// Loads the code that syncs progress, which a visitor who has never signed in does not need.

import { recall } from "../../../platform/storage/storage";
import { until } from "../../activity/store";

/** Call it once the rules are loaded. */
export async function startProgress(): Promise<void> {
  // If the sign-in has ended since the last visit, its owner's progress must still be put away.
  if (!recall("progress")) await until(({ me }) => Boolean(me));
  // Without the code, progress waits on the device for the next visit.
  const sync = await import("./sync").catch(() => null);
  sync?.startSync();
}
