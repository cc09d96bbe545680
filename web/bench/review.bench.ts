// How long a game of 100 turns takes to show its first moment, with the CPU slowed four times.

import { expect } from "@playwright/test";
import { addresses } from "../src/platform/navigation/addresses";
import { PHONE, test } from "../tests/browser/site";
import { slowed } from "./slowdown";
import { openEngine } from "./worker";

const TARGET_SECONDS = 3;
const SLOWDOWN = 4;
const CHECK_DEPTH = 11;

/** Zen Calm against itself. It ends within the endgame tables, so they are loaded too. */
const GAME = `
  d4-c5 b6xd4 e3xc5 b7-b6 d3-e3 b6xd4 e3xc5 a6-a5 a4xa6 a7xa5 e4-d4 d6-e5 b4-a4 d7-d6 a4xa6 d6xb4
  a3xc5 c7-d6 c5xc7 d8xb6 a6xc6 d6xb6 d4-d5 e5xc5 c4xc6xa6 e7-d7 c3-c4 c8-c7 c2-c3 d7-d6 c3-d4 e9-d8
  b3-b4 e6-e5 d2-c3 c9-c8 c4-c5 e5-e4 c5xe7 e4xc4xa4 c3-b3 a9-c9 e1-d2 c7-b7 c1-c2 d8-e9 d2-c3 e9-d8
  a1-c1 c9-a9 c3-c4 c8-c7 c1-e1 c7-d6 e7xc5 b8-c7 e1-c1 a9-b8 c5-b5 d8-c8 c4-c3 c7-d6 b5-b4 a4xc4
  c3xc5xe7 c8-d8 b2-c3 b8-c8 b3-b4 b7-a7 b4-a5 c8-c9 c3-c4 c9-e9 c1-e1 d8-c7 e1-d2 c7-b7 c4-c5 e9-d8
  c5-c6 b7-c7 c6xc8 d8xb8 d2-c3 b8-c7 c3-c4 c7-d8 c2-c3 d8-c8 c4-c5 c8-d8 c3-d4 a7-b7 c5-b6 b7xb5
  a5xc5 d8-c7 c5-d5 c7-b8
`.match(/\S+/g);

test("the slowdown reaches the engine's worker", async ({ visit, browser }) => {
  const search = await openEngine((await visit(null, PHONE)).page);
  // The first search also pays for compiling.
  await search(CHECK_DEPTH);
  const free = await search(CHECK_DEPTH);
  const held = await slowed(browser, SLOWDOWN, () => search(CHECK_DEPTH));
  console.log(`A fixed search in the worker takes ${(held.ms / free.ms).toFixed(1)} times as long`);
  expect(held.ms / free.ms).toBeGreaterThan(0.9 * SLOWDOWN);
});

test("a game of 100 turns opens on its first moment", async ({ visit, browser }) => {
  expect(GAME).toHaveLength(100);
  const { page } = await visit(null, PHONE);
  await page.goto(addresses.records);
  await page.getByLabel("Or paste the record").fill(GAME.join(" "));
  await page.evaluate(watchReview);

  // Nothing of the engine has been fetched or compiled yet, so the time includes that.
  const [first, whole] = await slowed(browser, SLOWDOWN, async () => {
    await page.getByRole("button", { name: "Review", exact: true }).tap();
    const ms = await page.evaluate(() => window.firstMoment);
    await page.getByRole("button", { name: "Full review" }).tap();
    return [ms, await page.evaluate(() => window.wholeReview)].map((time) => time / 1000);
  });
  console.log(
    `The first moment took ${first.toFixed(1)} s, and the whole review ${whole.toFixed(1)} s`,
  );
  await expect(page.getByRole("log")).toContainText("The review is ready.");
  expect(first).toBeLessThanOrEqual(TARGET_SECONDS);
});

/** Times the review from the touch that asks for it until each of its stages has been painted. */
function watchReview() {
  let began = Number.NaN;
  addEventListener("pointerdown", ({ timeStamp }) => (began = timeStamp), { once: true });
  const has = (selector) => document.querySelector(selector) !== null;
  const timeOf = (isShown) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!isShown()) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
      }).observe(document.body, { subtree: true, childList: true });
    });
  window.firstMoment = timeOf(() => has(".moment .asked"));
  window.wholeReview = timeOf(() => has(".review-graph") && !has("[role=progressbar]"));
}
