// Starts the client.

import "./polyfills/methods";
import "./styles/type.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { startSession } from "./account/session";
import { startActivity } from "./activity/start";
import { enableSoundOnTouch } from "./device/sounds";
import { t } from "./i18n/catalogue";
import { startLanguage } from "./i18n/preference";
import { watchInvitations } from "./lobby/invitation";
import { watchInstallOffers } from "./offline/install";
import { startOffline } from "./offline/registration";
import { provideDialogs } from "./polyfills/dialog";
import { loadRules } from "./rules/rules";
import rulesAddress from "./rules/rules.wasm?url";
import { App } from "./shell/App";
import { shieldDoubleTaps } from "./shell/double-taps";
import { keepFocus } from "./shell/focus";
import { followLinks } from "./shell/router";
import { surviveTranslation } from "./shell/translator";
import { Notice } from "./widgets/Notice";

const root = document.getElementById("app") as HTMLElement;

startActivity();
startSession();
watchInvitations();
followLinks();
shieldDoubleTaps();
keepFocus(root);
surviveTranslation(root);
enableSoundOnTouch();
watchInstallOffers();

const rules = fetch(rulesAddress)
  .then((response) => response.arrayBuffer())
  .then(loadRules);

const needed = Promise.all([rules, provideDialogs()]);

void Promise.allSettled([needed, startLanguage()]).then(([{ status }]) => {
  const tapped = root.querySelector<HTMLElement>("[aria-busy]");
  root.removeAttribute("data-starting");
  if (status === "fulfilled") {
    // Preact takes over the elements of a front page that came drawn.
    render(<App />, root);
    tapped?.click();
  } else {
    render(<Notice text={t().site.loadFailed} onRetry={() => location.reload()} />, root);
  }
  startOffline();
});
