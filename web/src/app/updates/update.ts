// Moves to a new release, at a moment when no tab would lose anything by loading again.

import { computed, effect, signal } from "@preact/signals";
import { doing } from "../../domain/activity/store";
import { addresses } from "../../platform/navigation/addresses";
import { parameterOf, path } from "../../platform/navigation/router";
import { BUSY_LOCK, TAKE_OVER } from "../../platform/offline/release";
import { holdsWork } from "./unsaved";

/** Pages that hold nothing of the player's. Any other, including one added later, is left alone. */
const { front, lobby, journey, leaderboard, watch, lessons, puzzles, player } = addresses;
const CALM_PAGES = [front, lobby, journey, leaderboard, watch, lessons, puzzles];

/** Longer than a request may take, so whatever a touch began has ended. */
const QUIET_MS = 15_000;
/** A new page fetches its code. If that meets a takeover, Chromium puts the takeover off for long. */
const SETTLING_MS = 2_000;
const ASK_EVERY_MS = 2_000;

const inUse = signal(false);

const busy = computed(
  () =>
    inUse.value ||
    !(CALM_PAGES.includes(path.value) || parameterOf(player)) ||
    doing.value.is !== "idle",
);

export function watchForRelease(): void {
  const { serviceWorker } = navigator;
  noticeUse();
  effect(() => (busy.value ? holdBusyLock() : undefined));

  // A first visit's page is also taken over, by the worker of the release that it already shows.
  const outdated = signal(false);
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    outdated.value = controlled;
    controlled = true;
  });
  effect(() => {
    if (outdated.value && !busy.value) location.reload();
  });

  // Nothing tells this tab when another stops being busy, so it asks again and again.
  void serviceWorker.ready.then((registration) => {
    effect(() => {
      if (busy.value) return;
      const ask = (): void => registration.waiting?.postMessage(TAKE_OVER);
      const timer = setInterval(ask, ASK_EVERY_MS);
      ask();
      return () => clearInterval(timer);
    });
  });
}

function holdBusyLock(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  void navigator.locks.request(BUSY_LOCK, { mode: "shared" }, () => released);
  return release;
}

/** A page is in use as it opens, and from a touch or a key until it is quiet with nothing to lose. */
function noticeUse(): void {
  let timer: number | undefined;

  function use(quietMs: number): void {
    inUse.value = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      if (holdsWork()) use(QUIET_MS);
      else inUse.value = false;
    }, quietMs);
  }

  for (const type of ["pointerdown", "keydown", "wheel", "click"]) {
    addEventListener(type, () => use(QUIET_MS), { capture: true, passive: true });
  }
  path.subscribe(() => use(SETTLING_MS));
}
