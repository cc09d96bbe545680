// Decides when to exchange studies with the server.

import { computed, effect, untracked } from "@preact/signals";
import { isFinal, Refusal } from "../../platform/api/client";
import { serverAway } from "../../platform/api/connection";
import { backOffMs } from "../../platform/api/retry";
import { hasHandedOver } from "../player/handing-over";
import { me } from "../player/session";
import { studyAt } from "./editing";
import { fetchChanged, refusals, sendUnsent } from "./exchange";
import { isUnsent, shelf } from "./stored";

/** A comment that is being typed goes in one request. */
const GATHER_MS = 1000;

/** The latest exchange, which the next one waits for. */
let latest = Promise.resolve();
let failures = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
let isStarted = false;

const visitor = computed(() => (serverAway.value ? undefined : me.value?.id));

/** From now on, sends every change. */
export function startSending(): void {
  if (isStarted) return;
  isStarted = true;
  const due = computed(() => {
    const id = visitor.value;
    const unsent = shelf.current.value.studies.filter((study) => id && isUnsent(study, id));
    return unsent
      .map(({ stamps }) => `${id} ${stamps[0]}`)
      .sort()
      .join();
  });
  effect(() => {
    if (due.value) later(sendStudies, GATHER_MS);
  });
  document.addEventListener("visibilitychange", () => document.hidden && sendStudies());
}

/** For a page that shows studies: fetches them now, and when the tab or the signal returns. */
export function followStudies(): () => void {
  startSending();
  const onReturn = (): unknown => document.hidden || catchUp();
  document.addEventListener("visibilitychange", onReturn);
  const stop = effect(() => {
    if (visitor.value) untracked(catchUp);
  });
  return () => {
    stop();
    document.removeEventListener("visibilitychange", onReturn);
  };
}

export function sendStudies(): Promise<void> {
  return queue(sendUnsent, sendStudies);
}

export function catchUp(): Promise<void> {
  return queue((id) => sendUnsent(id).then(() => fetchChanged(id)), catchUp);
}

/** Fails with the cause unless the server has the study as it is here. */
export async function sendNow(key: string): Promise<void> {
  await sendStudies();
  const [study, refusal] = [studyAt(key), refusals.value[key]];
  if (!study || !isUnsent(study, me.value?.id)) return;
  throw new Refusal(refusal && refusal !== "move-lost" ? refusal : "unreachable", 409);
}

function later(work: () => unknown, ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(work, ms);
}

function queue(exchange: (id: string) => Promise<void>, again: () => unknown): Promise<void> {
  latest = latest.then(async () => {
    const id = visitor.peek();
    if (!id || hasHandedOver()) return;
    try {
      await exchange(id);
      failures = 0;
    } catch (error) {
      const askedMs = error instanceof Refusal ? error.waitMs : 0;
      if (!isFinal(error)) later(again, askedMs + backOffMs(failures++));
    }
  });
  return latest;
}
