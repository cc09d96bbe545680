// Makes the HTML of each language, its front page, and the script that starts the client.

import ts from "typescript";
import type { Plugin, Rolldown } from "vite";
import type { Plan } from "../src/app/boot/plan.ts";
import type { Drawn } from "../src/app/draw.tsx";
import { CODES, LANGUAGES, type Language } from "../src/platform/language/languages.ts";
import { frontPageDrawer } from "./draw.ts";
import { buildScript } from "./script.ts";
import { mainTextOf } from "./text/plugin.ts";

/** The pages that links lead to, each with the modules that it needs before a move can be made. */
const FETCHED_AHEAD = {
  invite: ["/InvitePage.tsx", "/GamePage.tsx"],
  game: ["/GamePage.tsx"],
  play: ["/LobbyPage.tsx"],
  home: ["/HomePage.tsx"],
};

const ENTRY_TAG = /<script type="module" crossorigin src="([^"]+)"><\/script>/;

export function pages(): Plugin {
  return {
    name: "pages",
    // The HTML joins the bundle late.
    enforce: "post",
    async generateBundle(_, bundle): Promise<void> {
      const emit = (name: string, source: string): string =>
        `/${this.getFileName(this.emitFile({ type: "asset", name, source }))}`;
      const index = bundle["index.html"] as Rolldown.OutputAsset;
      const template = String(index.source);
      const later = (...modules: string[]): string[] =>
        filesOf(bundle, modules).filter((address) => !template.includes(address));

      const draw = await frontPageDrawer();
      const drawn = new Map<Language, Drawn>();
      const languages = {} as Plan["languages"];
      for (const code of CODES) {
        const { html, words } = await draw(code);
        drawn.set(code, { html, words });
        const { tooOld, loadFailed, retry } = words;
        const front = emit(`front-${code}.html`, html);
        const files = later(mainTextOf(code));
        const scripts = ["latin", LANGUAGES[code].script];
        const fonts = Object.keys(bundle)
          .filter((name) => scripts.some((script) => name.includes(`-${script}-`)))
          .map((name) => `/${name}`);
        languages[code] = { front, fonts, files, words: { tooOld, loadFailed, retry } };
      }

      const pieces = Object.keys(bundle)
        .filter((name) => /\/(soldier|t3rminator)-.*\.svg$/.test(name))
        .map((name) => `/${name}`);
      const plan: Plan = {
        client: template.match(ENTRY_TAG)?.[1] as string,
        languages,
        pages: {
          invite: later(...FETCHED_AHEAD.invite),
          game: [...later(...FETCHED_AHEAD.game), ...pieces],
          play: later(...FETCHED_AHEAD.play),
          home: later(...FETCHED_AHEAD.home),
        },
      };
      const boot = emit("boot.js", await bootScript(plan));
      const page = replace(
        template,
        ENTRY_TAG,
        `<script src="${boot}"></script>\n    <link rel="modulepreload" crossorigin href="${plan.client}">`,
      );
      for (const [code, { words }] of drawn) {
        const source = translated(page, code, words);
        this.emitFile({ type: "asset", fileName: `${code}.html`, source });
        if (code === "en") index.source = source;
      }
    },
  };
}

/** The addresses of the scripts and styles that the modules with these endings need. */
function filesOf(bundle: Rolldown.OutputBundle, endings: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(
    endings.map((ending) => {
      const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(ending)));
      if (!chunk) throw new Error(`no module ends with ${ending}`);
      return chunk;
    }),
  );
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed]
    .flatMap(({ fileName, viteMetadata }) => [fileName, ...(viteMetadata?.importedCss ?? [])])
    .map((name) => `/${name}`);
}

/** It must tell any browser that it is too old, and only TypeScript still writes ES5. */
async function bootScript(plan: Plan): Promise<string> {
  const code = await buildScript("src/app/boot/index.ts", { constants: { PLAN: plan } });
  const compilerOptions = { target: ts.ScriptTarget.ES5 };
  const { outputText } = ts.transpileModule(code, { compilerOptions });
  // TypeScript escapes every letter that is not Latin, which makes a sentence twice as long.
  return outputText.replace(/\\u(09[\dA-F]{2})/g, (_, hex) =>
    String.fromCharCode(Number(`0x${hex}`)),
  );
}

function translated(page: string, code: Language, words: Drawn["words"]): string {
  const changes: [RegExp, string][] = [
    [/(?<=<html lang=")\w+/, code],
    [/(?<=<title>)[^<]+/, words.name],
    [/(?<=name="description"\s+content=")[^"]+/, words.description],
    [/(?<=<noscript><p class="alert">)[^<]+/, words.needsScript],
  ];
  return changes.reduce((html, [pattern, text]) => replace(html, pattern, text), page);
}

function replace(html: string, pattern: RegExp, text: string): string {
  if (!pattern.test(html)) throw new Error(`index.html has nothing that matches ${pattern}`);
  return html.replace(pattern, () => text);
}
