// Decides when to exchange progress with the server.

import { computed, effect, untracked } from "@preact/signals";
import { isFinal, Refusal } from "../../../platform/api/client";
import { serverAway } from "../../../platform/api/connection";
import { backOffMs } from "../../../platform/api/retry";
import type { Progress } from "../../../platform/api/types";
import { me, meKnown, refreshMe } from "../session";
import { exchange } from "./exchange";
import { watchParts } from "./parts";
import { isSaveDue } from "./saved";

/** A solved puzzle changes several parts, which go in one request. */
const GATHER_MS = 500;

/** The latest exchange, which the next one waits for. It gives what the server then had, if known. */
let latest = Promise.resolve<Progress | null>(null);
let failures = 0;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

export function startSync(): void {
  const visitor = computed(() => meKnown.value && `${me.value?.id} ${me.value?.guest}`);
  effect(() => {
    if (visitor.value && !serverAway.value) untracked(catchUp);
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? save() : catchUp()));

  let timer: ReturnType<typeof setTimeout> | undefined;
  watchParts(() => {
    clearTimeout(timer);
    // A pupil is soon on another phone, or at another address, where this storage is out of reach.
    timer = setTimeout(save, me.peek()?.pupil ? 0 : GATHER_MS);
  });
}

export function save(): Promise<unknown> {
  latest = latest.then((known) => (isSaveDue() ? attempt(known) : known));
  return latest;
}

/** Fetches what other devices have done, and sends what this one has. */
function catchUp(): void {
  latest = latest.then(() => attempt(null));
}

async function attempt(known: Progress | null): Promise<Progress | null> {
  clearTimeout(retryTimer);
  if (!me.value || serverAway.value) return null;
  try {
    const theirs = await exchange(known);
    failures = 0;
    if (theirs) return theirs;
    // The player has signed in meanwhile, here or in another tab.
    await refreshMe();
    return me.value ? await exchange(null) : null;
  } catch (error) {
    const askedMs = error instanceof Refusal ? error.waitMs : 0;
    if (!isFinal(error)) retryTimer = setTimeout(catchUp, askedMs + backOffMs(failures++));
    return null;
  }
}
