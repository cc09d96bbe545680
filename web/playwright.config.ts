import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.GUTI_CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // Tests wait for conditions. These limits only end one that is stuck, so they are generous.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: { executablePath: chromium },
    // Endless animations would keep a small machine busy. Chains are still shown jump by jump.
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
