// Builds a script that stands apart from the client's modules.

import { build, type Rolldown } from "vite";
import { TARGET } from "./browsers.ts";
import { text } from "./text/plugin.ts";

interface Options {
  /** Values for the script's `declare const`s. */
  constants?: Record<string, unknown>;
  /** Whether it runs in the build, where it gives its exports to `exports`. */
  forBuild?: boolean;
}

/** The code of `input` and everything that it imports, as one classic script. */
export async function buildScript(input: string, options: Options = {}): Promise<string> {
  const { constants = {}, forBuild = false } = options;
  const built = await build({
    configFile: false,
    plugins: [text()],
    logLevel: "warn",
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    ssr: { noExternal: true },
    build: {
      write: false,
      ssr: forBuild,
      target: TARGET,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input,
        output: { format: forBuild ? "cjs" : "iife", codeSplitting: false },
      },
    },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}
