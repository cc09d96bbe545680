// Runs the client in the build, with no browser, to draw the front page in each language.

import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import type { Drawn, draw } from "../src/app/draw.tsx";
import type { Language } from "../src/platform/language/languages.ts";
import { buildScript } from "./script.ts";

const nothing = (): void => {};

/** What the client's modules read as they load: a stranger's browser, online and at `/`. */
const BROWSER = {
  location: new URL("http://localhost/"),
  history: { state: null, replaceState: nothing },
  navigator: { onLine: true, languages: [] },
  document: { hidden: false, addEventListener: nothing },
  // Nothing moves until the client has come.
  matchMedia: (query: string) => ({ matches: query.includes("reduced-motion") }),
  addEventListener: nothing,
  setTimeout: nothing,
  clearTimeout: nothing,
  performance,
  fetch: nothing,
  BroadcastChannel: class {},
  Request,
  TextDecoder,
  TextEncoder,
  URL,
  URLSearchParams,
};

export async function frontPageDrawer(): Promise<(language: Language) => Promise<Drawn>> {
  const exports = {} as { draw: typeof draw };
  const code = await buildScript("src/app/draw.tsx", { forBuild: true });
  runInNewContext(code, { ...BROWSER, exports });
  const rules = readFileSync("src/platform/rules/rules.wasm");
  return (language) => exports.draw(language, rules);
}
