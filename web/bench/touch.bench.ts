// How long a touch takes to show on the board of a live game, with the CPU slowed four times.

import { expect } from "@playwright/test";
import { pathOf } from "../src/rules/rules";
import { PHONE, test } from "../tests/browser/site";
import { legalMoves, positionAfter } from "../tests/moves";

const TARGET_MS = 50;
const TOUCHES = 40;

/** Times each touch from the finger's landing to the end of the first frame with a changed board. */
function timeTouches() {
  window.delays = [];
  const board = document.querySelector(".board");
  addEventListener(
    "pointerdown",
    ({ timeStamp }) => {
      new MutationObserver((_, observer) => {
        observer.disconnect();
        // A message posted as a frame begins arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.delays.push(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
      }).observe(board, { subtree: true, childList: true });
    },
    { capture: true },
  );
}

test("a touch shows on the board", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("", PHONE);
  const { page } = soldiers;
  await soldiers.openGame();
  await page.evaluate(timeTouches);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const moves = [];
  const nextMove = () => {
    const choices = legalMoves(positionAfter(moves));
    moves.push(choices[(7 * moves.length) % choices.length]);
    return moves.at(-1);
  };
  let delays = [];
  while (delays.length < TOUCHES) {
    await soldiers.expectBoardAfter(moves.join(" "));
    await expect(soldiers.status).toContainText("Your turn");
    for (const point of pathOf(nextMove())) {
      const { x, y } = await soldiers.centreOf(point);
      await page.touchscreen.tap(x, y);
      await page.waitForFunction((seen) => window.delays.length > seen, delays.length, {
        polling: 200,
      });
      delays = await page.evaluate(() => window.delays);
    }
    await soldiers.expectStored(moves.join(" "));
    await t3rminators.send(nextMove());
  }

  const sorted = delays.map(Math.round).toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1];
  console.log(`In order, in ms: ${delays.map(Math.round).join(" ")}`);
  console.log(`Median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
  expect(at(1), "the slowest touch").toBeLessThanOrEqual(TARGET_MS);
});
