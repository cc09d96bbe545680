import { defineConfig } from "@playwright/test";
import { chromiumPath } from "../tests/browser/browsers.ts";

export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  workers: 1,
  reporter: "list",
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: { executablePath: chromiumPath() },
    contextOptions: { serviceWorkers: "block" },
  },
});
