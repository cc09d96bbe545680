// The first script of every page. It starts the client, or says why this browser cannot run it.

import { asksForRules, isReturning } from "../../domain/player/returning";
import type { Language } from "../../platform/language/languages";
import { wantedLanguage } from "../../platform/language/wanted";
import { reloadWhenReachable } from "../../platform/offline/reload";
import { recall } from "../../platform/storage/storage";
import { LOAD_FAILED, type Plan } from "./plan";
import { isSupported } from "./support";

/** Written in by `build/pages.ts`. */
declare const PLAN: Plan;

const KINDS: Record<string, string | undefined> = {
  ".js": "script",
  ".css": "style",
  ".svg": "image",
};

const plan = PLAN;
const html = document.documentElement;
const language = wantedLanguage();
const { front, fonts, files, words } = plan.languages[language];

// Before anything is drawn, so that a light page does not begin dark.
html.dataset.theme = recall("theme") ?? "t3";

if (isSupported()) start();
else say(words.tooOld);

function start(): void {
  const atRoot = location.pathname === "/";
  const atHome = atRoot && isReturning() && !asksForRules(location.search);
  // The server cannot see what was chosen or played here, and the wrong page must not flash by.
  const isWrong = atHome || html.lang !== language;
  if (isWrong) html.setAttribute("data-wrong-page", "");
  const page = atHome ? "home" : (location.pathname.split("/")[1] ?? "");
  files.concat(plan.pages[page] ?? []).forEach(fetchAhead);
  // Text that is first laid out in its own font need not be laid out again.
  if (atRoot) fonts.forEach(fetchAhead);
  document.addEventListener("click", noteTap);
  whenParsed((root) => {
    if (isWrong) root.textContent = "";
    html.removeAttribute("data-wrong-page");
    if (atRoot && !atHome && !root.firstChild) fetchFrontPage(root, language);
    runClient();
  });
}

function fetchAhead(address: string): void {
  const link = document.createElement("link");
  link.as = KINDS[address.slice(address.lastIndexOf("."))] ?? "font";
  const isModule = link.as === "script" && link.relList.supports("modulepreload");
  link.rel = isModule ? "modulepreload" : "preload";
  // It must be asked for as it will be later, or it is fetched twice.
  if (link.as !== "image") link.crossOrigin = "";
  link.href = address;
  document.head.appendChild(link);
}

/** Marks the button that was tapped last. `main.tsx` presses it once it works. */
function noteTap({ target }: Event): void {
  const button = (target as Element).closest("[data-starting] button");
  if (!button) return;
  document.querySelector("[data-starting] [aria-busy]")?.removeAttribute("aria-busy");
  button.setAttribute("aria-busy", "true");
}

/** For a page that came from the service worker, or in another language. */
function fetchFrontPage(root: HTMLElement, code: Language): void {
  fetch(front)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .then((drawn) => {
      if (root.firstChild || !root.hasAttribute("data-starting")) return;
      html.lang = code;
      root.innerHTML = drawn;
    })
    // The client draws it in any case.
    .catch(() => {});
}

function runClient(): void {
  const script = document.createElement("script");
  script.type = "module";
  script.src = plan.client;
  function fail(): void {
    say(words.loadFailed, words.retry);
    reloadWhenReachable();
  }
  script.onerror = fail;
  addEventListener(LOAD_FAILED, fail);
  document.head.appendChild(script);
}

/** Puts a message in place of the page. */
function say(text: string, retry?: string): void {
  whenParsed((root) => {
    html.lang = language;
    root.innerHTML = '<main><div class="notice"><i class="token t3rminators"></i></div></main>';
    const notice = root.querySelector(".notice") as Element;
    notice.appendChild(document.createElement("h1")).textContent = text;
    if (!retry) return;
    const button = notice.appendChild(document.createElement("button"));
    button.className = "button";
    button.textContent = retry;
    button.onclick = () => location.reload();
  });
}

function whenParsed(then: (root: HTMLElement) => void): void {
  const call = (): void => then(document.getElementById("app") as HTMLElement);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", call);
  else call();
}
