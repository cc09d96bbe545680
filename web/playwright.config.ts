import { defineConfig } from "@playwright/test";
import { chromiumShellPath, firefoxPath } from "./tests/browser/browsers.ts";

/** Playwright only runs their tests, and `tests/old` drives them. */
const UNDRIVEN = ["chromium-87", "webkit", ...(process.env.GUTI_FIREFOX_91 ? ["firefox-91"] : [])];

const CHROMIUM = {
  launchOptions: {
    executablePath: chromiumShellPath(),
    args: [
      // The loopback under other names, at which a page is as insecure as on a school's network.
      "--host-resolver-rules=MAP school.test 127.0.0.1, MAP moved.test 127.0.0.1",
      // Fewer processes save a tenth of the time. Playwright's own feature must be named again.
      "--in-process-gpu",
      "--disable-audio-output",
      "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    ],
  },
};

export default defineConfig({
  testDir: "tests/browser",
  forbidOnly: true,
  fullyParallel: true,
  // One more than there are cores, since a test waits for about a fifth of its time.
  workers: 3,
  reporter: "list",
  // Tests wait for conditions. These limits only end one that is stuck, so they are generous.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 60_000,
    contextOptions: {
      // Endless animations would keep a small machine busy. Chains are still shown jump by jump.
      reducedMotion: "reduce",
      // A service worker fetches the whole client, and hides requests from `page.route`.
      serviceWorkers: "block",
    },
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "chromium", use: CHROMIUM },
    { name: "walk", testDir: "tests/walk", use: CHROMIUM },
    {
      name: "firefox",
      grep: /@journey/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        // Playwright adds a style to a page that it photographs, which the site's policy forbids.
        screenshot: "off",
        // This channel cannot emulate reduced motion, so the browser is given the setting itself.
        launchOptions: {
          executablePath: firefoxPath(),
          firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
        },
      },
    },
    ...UNDRIVEN.map((name) => ({ name, testDir: "tests/old" })),
  ],
});
