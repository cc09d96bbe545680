// Builds the service worker, with the list of this release's files written into it.

import { createHash } from "node:crypto";
import type { Plugin, Rolldown } from "vite";
import { CODES, LANGUAGES } from "../src/platform/language/languages.ts";
import type { Release } from "../src/platform/offline/release.ts";
import { buildScript } from "./script.ts";
import { mainTextOf } from "./text/plugin.ts";

type Built = Rolldown.OutputAsset | Rolldown.OutputChunk;

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    // The HTML joins the bundle late.
    enforce: "post",
    async generateBundle(_, bundle): Promise<void> {
      const files = Object.values(bundle).filter(({ fileName }) => fileName.startsWith("assets/"));
      const needed = addressesOf(files.filter((file) => !isOptional(file)));
      const optional = addressesOf(files.filter(isOptional));

      // A copy under a hash, because `/` may be a newer release's by the time the worker asks.
      const { source } = bundle["index.html"] as Rolldown.OutputAsset;
      const hash = createHash("sha256").update(source).update([needed, optional].join());
      const fileName = `assets/page-${hash.digest("hex").slice(0, 8)}.html`;
      this.emitFile({ type: "asset", fileName, source });

      const RELEASE: Release = { page: `/${fileName}`, needed, optional };
      const script = await buildScript("src/platform/offline/service-worker.ts", {
        constants: { RELEASE },
      });
      this.emitFile({ type: "asset", fileName: "service-worker.js", source: script });
    },
  };
}

function addressesOf(files: Built[]): string[] {
  return files.map(({ fileName }) => `/${fileName}`).sort();
}

/** What only one language needs is kept once it has been used. */
function isOptional(file: Built): boolean {
  const entry = file.type === "chunk" ? file.facadeModuleId : null;
  return CODES.some(
    (code) =>
      code !== "en" &&
      (entry === mainTextOf(code) ||
        file.fileName.includes(`/front-${code}-`) ||
        file.fileName.includes(`-${LANGUAGES[code].script}-`)),
  );
}
