// Compiles the catalogues into a module for each part in each language, so that no parser is sent.
//
// The client imports `virtual:text/people`, which fetches `people.bn.js` or one of its siblings.

import { resolve } from "node:path";
import type { Plugin } from "vite";
import { CODES, type Language } from "../../src/platform/language/languages.ts";
import { codeOf } from "./message.ts";
import { isLazy, MAIN, objectOf, partsOf } from "./parts.ts";
import { fileOf, readEntries } from "./po.ts";
import { shownIn } from "./shown.ts";

const PREFIX = "virtual:text/";
/** The mark of a module that is no file, which keeps other plugins off it. */
const RESOLVED = `\0${PREFIX}`;

/**
 * A module's name becomes its file's. The service worker knows by that name which languages
 * earlier releases have used, so the main text's must stay the bare code.
 */
const nameOf = (part: string, language: Language): string =>
  part === MAIN ? `${language}.js` : `${part}.${language}.js`;

/** The id of the module that has a language's main text. */
export const mainTextOf = (language: Language): string => RESOLVED + nameOf(MAIN, language);

export function text(): Plugin {
  return {
    name: "text",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (!id.startsWith(RESOLVED)) return undefined;
      const name = id.slice(RESOLVED.length);
      for (const code of CODES) this.addWatchFile(resolve(fileOf(code)));
      for (const [part, group] of partsOf(readEntries("en"))) {
        if (name === part) return partModule(part);
        const language = CODES.find((code) => name === nameOf(part, code));
        if (!language) continue;
        const shown = shownIn(language, (warning) => this.warn(warning));
        return `export default (formats) => (${objectOf(group, (entry) => codeOf(shown(entry)))});`;
      }
      throw new Error(`no key of ${fileOf("en")} begins with "${name}:"`);
    },
  };
}

function partModule(part: string): string {
  const imports = CODES.map((code) => `${code}: () => import("${PREFIX}${nameOf(part, code)}")`);
  const sources = `{ ${imports.join(", ")} }`;
  if (!isLazy(part)) return `export const sources = ${sources};`;
  return `import { lazyText } from "/src/platform/language/lazy.ts";
    export const ${part}Text = lazyText(${sources});`;
}
