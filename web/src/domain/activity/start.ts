// Connects the player's activity to the browser: its storage, its other tabs and its address.

import { effect } from "@preact/signals";
import { deleteOnLeaving } from "../../platform/api/client";
import { alertPlayer } from "../../platform/device/alert";
import { keepAwake } from "../../platform/device/wake-lock";
import { addresses } from "../../platform/navigation/addresses";
import { go, parameterOf, path, query } from "../../platform/navigation/router";
import { recall, recallForTab, remember, rememberForTab } from "../../platform/storage/storage";
import { hearTabs, tellTabs } from "../../platform/storage/tabs";
import { asksForRules } from "../player/returning";
import { meKnown } from "../player/session";
import { askFirstOnLeaving, perform } from "./requests";
import { restore, saveMove, saveTab } from "./saved";
import type { Command } from "./state";
import {
  activity,
  dispatch,
  openStore,
  runningGame,
  seeking,
  unsentMove,
  unsentResignation,
} from "./store";

/** Well within the 15 seconds after which the server drops a seek that is not renewed. */
const TICK_MS = 5000;
/** Longer than the minute to which a browser slows the timers of a hidden tab. */
const ASLEEP_MS = 120_000;

/** When a tab that is seeking last ran. `performance.now()` stands still while a phone sleeps. */
let awakeAt: number | undefined;

export function startActivity(): void {
  const [move, resignation] = [recall("unsent-move"), recall("unsent-resignation")];
  const saved = restore({ tab: recallForTab("activity"), move, resignation }, Date.now());
  // The last page's player left, since their sign-in had ended.
  const notice = recallForTab("signed-out") ? ({ failure: "not-signed-in" } as const) : null;
  rememberForTab("signed-out", null);
  openStore({ ...saved, notice }, carryOut);
  effect(() => rememberForTab("activity", saveTab(activity.value, Date.now())));
  effect(() => remember("unsent-move", saveMove(unsentMove.value, Date.now())));
  effect(() => remember("unsent-resignation", unsentResignation.value));
  effect(() => {
    if (meKnown.value) remember("running-game", runningGame.value ?? null);
  });

  effect(() => {
    if (!seeking.value) return;
    awakeAt = Date.now();
    const timer = setInterval(tick, TICK_MS);
    const letSleep = keepAwake();
    return () => {
      awakeAt = undefined;
      clearInterval(timer);
      letSleep();
    };
  });

  path.subscribe(() => dispatch({ type: "navigated" }));
  path.subscribe(reportAttention);
  query.subscribe(reportAttention);
  document.addEventListener("visibilitychange", reportAttention);
  hearTabs("seek", () => dispatch({ type: "seek-changed-in-another-tab" }));
  addEventListener("pagehide", () => dispatch({ type: "suspended" }));
  addEventListener("pageshow", ({ persisted }) => persisted && dispatch({ type: "resumed" }));
}

function reportAttention(): void {
  const atHome = path.value === addresses.front && !asksForRules(query.value);
  const elsewhere = document.hidden || !(atHome || path.value === addresses.lobby);
  dispatch({ type: "attention", elsewhere });
}

/** Whether the tab has been frozen for so long that its seek must not start a rated game. */
function hasSlept(): boolean {
  return awakeAt !== undefined && Date.now() - awakeAt > ASLEEP_MS;
}

function tick(): void {
  const type = hasSlept() ? "seek-lapsed" : "tick";
  awakeAt = Date.now();
  dispatch({ type });
}

function carryOut(command: Command): void {
  switch (command.type) {
    case "send-seek":
      // A tab that wakes may hear of the network before its next tick.
      if (hasSlept()) dispatch({ type: "seek-lapsed", queue: command.queue });
      else void perform(command);
      break;
    case "open-game":
      // A used invitation leads to its game, so going back to one would only bounce.
      go(
        addresses.game(command.id),
        parameterOf(addresses.invitation) ? "replaceState" : undefined,
      );
      if (command.alert) alertPlayer();
      break;
    case "tell-tabs":
      tellTabs("seek");
      break;
    case "ask-first-on-leaving":
      askFirstOnLeaving(command.terms);
      break;
    case "withdraw-seek-on-leaving":
      deleteOnLeaving("/seeks");
      break;
    default:
      void perform(command);
  }
}
