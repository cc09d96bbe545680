// Starts the page that other sites frame: a game, a position or the daily puzzle, for nobody in particular.

import "./no-storage";
import "../../platform/polyfills/methods";
import "../../ui/styles/type.css";
import "../../ui/styles/base.css";
import "../../ui/styles/controls.css";
import { render, type VNode } from "preact";
import { keepFocus } from "../../platform/device/focus";
import { language, showLanguage, t } from "../../platform/language/catalogue";
import { wantedLanguage } from "../../platform/language/wanted";
import { download } from "../../platform/rules/download";
import { loadRules } from "../../platform/rules/rules";
import rulesAddress from "../../platform/rules/rules.wasm?url";
import { EmbeddedGame } from "./EmbeddedGame";
import { Trouble } from "./Frame";

async function pageAt({ pathname, search }: Location): Promise<VNode> {
  const [, game] = /^\/embed\/game\/([^/]+)$/.exec(pathname) ?? [];
  if (game) return <EmbeddedGame id={game} />;
  if (pathname === "/embed/analysis") return (await import("./line")).loadLine(search);
  if (pathname === "/embed/puzzle") return (await import("./EmbeddedPuzzle")).loadPuzzle();
  return <Trouble text={t().site.missing} />;
}

/** If the text cannot be fetched, the page's own link to the site stays. */
async function start(): Promise<void> {
  const root = document.getElementById("embed") as HTMLElement;
  const rules = download(rulesAddress).then(loadRules);
  await showLanguage(wantedLanguage());
  document.documentElement.lang = language.value;
  document.title = t().site.name;
  const page = await rules
    .then(() => pageAt(location))
    .catch(() => <Trouble text={t().site.loadFailed} />);
  root.textContent = "";
  render(page, root);
  keepFocus(root);
}

void start();
