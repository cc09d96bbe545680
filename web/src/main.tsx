// Starts the client.

import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { startSession } from "./account/session";
import { enableSoundOnTouch } from "./device/sounds";
import { t } from "./i18n/catalogue";
import { watchSeeks } from "./lobby/seek";
import { loadRules } from "./rules/rules";
import rulesAddress from "./rules/rules.wasm?url";
import { App } from "./shell/App";
import { followLinks } from "./shell/router";
import { Notice } from "./widgets/Notice";

const root = document.getElementById("app") as HTMLElement;

startSession();
watchSeeks();
followLinks();
enableSoundOnTouch();

fetch(rulesAddress)
  .then((response) => response.arrayBuffer())
  .then(loadRules)
  .then(
    () => render(<App />, root),
    () => render(<Notice text={t().site.loadFailed} onRetry={() => location.reload()} />, root),
  );
