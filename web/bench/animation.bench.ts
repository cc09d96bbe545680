// How long the animation of a chain takes to make, with the CPU slowed four times, and its size.

import { expect } from "@playwright/test";
import {
  CHAIN_OF_FIVE,
  LONGEST_CHAIN,
  MOST_GIF_BYTES,
  playChain,
  saveAnimation,
} from "../tests/browser/long-chain";
import { PHONE, test } from "../tests/browser/site";
import { slowed } from "./slowdown";

const TARGET_SECONDS = 3;
const SLOWDOWN = 4;

for (const [name, chain] of Object.entries({ five: CHAIN_OF_FIVE, sixteen: LONGEST_CHAIN })) {
  test(`the animation of a chain of ${name}`, async ({ visit, browser }) => {
    const player = await visit(null, PHONE);
    const { page } = player;
    await playChain(player, chain);
    await page.evaluate(watchMaking);

    // Its code has not been fetched yet, so the time includes that.
    const ms = await slowed(browser, SLOWDOWN, async () => {
      await page.getByLabel("Animation", { exact: true }).tap();
      return page.evaluate(() => window.made);
    });
    const { length } = await saveAnimation(player);
    console.log(`Made in ${(ms / 1000).toFixed(1)} s, and ${Math.round(length / 1000)} KB`);
    expect(ms / 1000).toBeLessThanOrEqual(TARGET_SECONDS);
    expect(length).toBeLessThanOrEqual(MOST_GIF_BYTES);
  });
}

/** Times it from the touch that asks for it until the button that saves it works. */
function watchMaking() {
  let began = Number.NaN;
  addEventListener("pointerdown", ({ timeStamp }) => (began = timeStamp));
  window.made = new Promise((resolve) => {
    new MutationObserver(() => {
      const isShown = document.querySelector("canvas[aria-label^='An animation']");
      if (isShown && !document.querySelector(".sending :disabled"))
        resolve(performance.now() - began);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}
