// Builds the page that other sites frame. It is a build of its own, so that neither it nor the
// client's first script carries the other's code.

import { build, type Plugin, type Rolldown } from "vite";
import { text } from "./text/plugin.ts";

const PAGE = "src/features/embed/embed.html";

/** It must come after `serviceWorker`, which has every file that it finds fetched ahead. */
export function embedPage(): Plugin {
  return {
    name: "embed-page",
    enforce: "post",
    async generateBundle(_, bundle): Promise<void> {
      const { target, assetsInlineLimit } = this.environment.config.build;
      const { output } = (await build({
        configFile: false,
        plugins: [text()],
        logLevel: "warn",
        build: {
          write: false,
          target,
          assetsInlineLimit,
          modulePreload: { polyfill: false },
          rolldownOptions: { input: PAGE },
        },
      })) as Rolldown.RolldownOutput;
      for (const file of output) {
        const fileName = file.fileName === PAGE ? "embed.html" : file.fileName;
        const source = file.type === "chunk" ? file.code : file.source;
        // A name holds a hash of the content, so a font or a picture is there only once.
        if (!bundle[fileName]) this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
