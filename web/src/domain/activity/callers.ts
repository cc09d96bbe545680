// Who is calling the player to a game. `me` gives only names, so each is looked up for its label.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { fetchProfile } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { retry } from "../../platform/api/retry";
import type { Me, Profile } from "../../platform/api/types";
import { me } from "../player/session";
import { isPlaying } from "./store";

/** The friend who is waiting at the player's own invitation. */
export const readyFriend = callerNamedBy(({ invitation }) => invitation?.friend);

/** The opponent who offers a rematch. */
export const rematchOfferer = callerNamedBy(({ rematch }) => rematch?.from);

/** Nobody calls a player who cannot come. */
function callerNamedBy(
  nameIn: (me: Me) => string | null | undefined,
): ReadonlySignal<Profile | null> {
  const called = computed(() => !isPlaying.value && !serverAway.value && me.value);
  const wanted = computed(() => called.value && nameIn(called.value));
  const caller = signal<Profile | null>(null);
  effect(() => {
    const name = wanted.value;
    caller.value = null;
    if (!name) return;
    const unwanted = new AbortController();
    async function lookUp(name: string): Promise<void> {
      const profile = await fetchProfile(name);
      if (!unwanted.signal.aborted) caller.value = profile;
    }
    retry(() => lookUp(name), unwanted.signal).catch(() => undefined);
    return () => unwanted.abort();
  });
  return caller;
}
