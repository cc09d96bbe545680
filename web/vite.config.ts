import { defineConfig } from "vitest/config";
import { TARGET } from "./build/browsers.ts";
import { codeSplitting } from "./build/chunks.ts";
import { embedPage } from "./build/embed.ts";
import { fontLicence } from "./build/font-licence.ts";
import { pages } from "./build/pages.ts";
import { serviceWorker } from "./build/service-worker.ts";
import { text } from "./build/text/plugin.ts";
import { previews } from "./build/text/previews.ts";

const server = process.env.GUTI_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  plugins: [text(), previews(), fontLicence(), pages(), serviceWorker(), embedPage()],
  build: {
    target: TARGET,
    // Nothing is inlined as a data: address, so a policy of `default-src 'self'` can hold.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "script-licences.txt" },
    rolldownOptions: { output: { codeSplitting } },
  },
  // The Host header passes unchanged, because the server refuses an Origin that differs from it.
  server: { proxy: { "/api": { target: server, ws: true } } },
  test: {
    dir: "src",
    setupFiles: ["tests/load-rules.ts", "tests/load-english.ts"],
    // Some tests search with the engine. This only ends one that is stuck.
    testTimeout: 60_000,
  },
});
