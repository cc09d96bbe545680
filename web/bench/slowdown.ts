// Slows a page together with its workers, which the CPU throttle of DevTools leaves at full speed.

import { setTimeout as sleep } from "node:timers/promises";

const SLICE_MS = 5;

/** While `work` lasts, the browser's renderer processes are paused for all but `1 / rate` of the time. */
export async function slowed(browser, rate, work) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");

  function signal(name) {
    for (const { id } of renderers) {
      try {
        process.kill(id, name);
      } catch (error) {
        // The browser may end a spare renderer at any time.
        if (error.code !== "ESRCH") throw error;
      }
    }
  }

  let working = true;
  async function pace() {
    const began = performance.now();
    let ran = 0;
    while (working) {
      const resumed = performance.now();
      await sleep(SLICE_MS);
      signal("SIGSTOP");
      ran += performance.now() - resumed;
      // Timers run late, so each pause makes up for the error so far.
      await sleep(Math.max(0, began + rate * ran - performance.now()));
      signal("SIGCONT");
    }
  }

  const pacing = pace();
  try {
    return await work();
  } finally {
    working = false;
    await pacing;
  }
}
