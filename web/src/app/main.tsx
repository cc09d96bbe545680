// Starts the client.

import "../platform/polyfills/methods";
import "../ui/styles/type.css";
import "../ui/styles/base.css";
import "../ui/styles/controls.css";
import { hydrate, render } from "preact";
import { watchInvitations } from "../domain/activity/invitation";
import { startActivity } from "../domain/activity/start";
import { dispatch, until } from "../domain/activity/store";
import { openEarlierStorage } from "../domain/player/earlier-release";
import { syncFace } from "../domain/player/face/chosen";
import { followHandovers } from "../domain/player/handing-over";
import { startSession } from "../domain/player/session";
import { watchForCards } from "../features/account/public/scanned";
import { sleep } from "../platform/api/timing";
import { shieldDoubleTaps } from "../platform/device/double-taps";
import { keepFocus } from "../platform/device/focus";
import { enableSoundOnTouch } from "../platform/device/sounds";
import { surviveTranslation } from "../platform/device/translator";
import { language } from "../platform/language/catalogue";
import { startLanguage } from "../platform/language/preference";
import { addresses } from "../platform/navigation/addresses";
import { followLinks, path } from "../platform/navigation/router";
import { watchInstallOffers } from "../platform/offline/install";
import { provideDialogs } from "../platform/polyfills/dialog";
import { loadRules } from "../platform/rules/rules";
import rulesAddress from "../platform/rules/rules.wasm?url";
import { roster } from "../platform/storage/roster";
import { showTheme, theme } from "../ui/board/theme";
import { LOAD_FAILED } from "./boot/plan";
import { App } from "./frame/App";
import { startOffline } from "./updates/registration";
import { reloadWhenTooOld } from "./updates/too-old";

const root = document.getElementById("app") as HTMLElement;

/** Each step is a task of its own, so that a cheap phone can draw and take a touch in between. */
async function start(): Promise<void> {
  watchForCards();
  openEarlierStorage();
  followHandovers();
  watchInstallOffers();
  // A front page that came drawn is a stranger's, and must be taken over before anything changes it.
  const atFront = path.value === addresses.front;
  if (!atFront) followServer();
  try {
    await Promise.all([fetchRules(), startLanguage(), provideDialogs()]);
  } catch {
    // With no board to play on, the player must not be paired.
    dispatch({ type: "suspended" });
    // `boot` has the words for this, in every language.
    dispatchEvent(new Event(LOAD_FAILED));
    return;
  }

  await sleep(0);
  // A page that is drawn anew in another language has the same buttons, in the same order.
  const tappedAt = [...root.querySelectorAll("button")].findIndex((one) =>
    one.matches("[aria-busy]"),
  );
  show();
  const tapped = root.querySelectorAll("button")[tappedAt];
  followLinks();
  shieldDoubleTaps();
  enableSoundOnTouch();

  await sleep(0);
  keepFocus(root);
  surviveTranslation(root);
  if (atFront) followServer();
  // Its call is worded, so it waits for the language.
  watchInvitations();
  tapped?.removeAttribute("aria-busy");
  tapped?.click();

  await sleep(0);
  startOffline();
  reloadWhenTooOld();
  // Without its code, progress and games wait on the device for the next visit.
  keepWithServer().catch(() => undefined);
}

async function keepWithServer(): Promise<void> {
  if (roster.value.length === 1) await until(({ me }) => Boolean(me));
  const { startKeeping } = await import("../domain/player/keeping");
  startKeeping();
}

async function fetchRules(): Promise<void> {
  await loadRules(await (await fetch(rulesAddress)).arrayBuffer());
}

function followServer(): void {
  startActivity();
  startSession();
  syncFace();
}

function show(): void {
  root.removeAttribute("data-starting");
  showTheme();
  // The build draws the front page's pieces in the first theme.
  if (theme.value === "t3" && root.querySelector(`.front [lang=${language.value}]`)) {
    hydrate(<App />, root);
  } else {
    root.textContent = "";
    render(<App />, root);
  }
}

void start();
