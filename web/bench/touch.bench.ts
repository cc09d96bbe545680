// How long a touch takes to show, with the CPU slowed four times: on the board of a live game, and
// on Lichess's chessground alone on a page. They take turns, and are timed by the same code.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { legalMoves, pathOf } from "../src/platform/rules/rules";
import { PHONE, test } from "../tests/browser/site";
import { positionAfter } from "../tests/moves";
import { median, percentile, runsOr } from "./figures";

const TOUCHES_A_ROUND = 30;
/** A quick player's pause between touches. A random part keeps it out of step with the frames. */
const pause = () => sleep(350 + 50 * Math.random());

/** Times each touch from the finger's landing to the end of the first frame with a changed board. */
function timeTouches(board) {
  let changed = false;
  const watched = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => (changed = true)).observe(board, watched);
  function time({ timeStamp }) {
    changed = false;
    // A message posted as a frame begins arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    const afterFrame = () => requestAnimationFrame(() => port2.postMessage(null));
    port1.onmessage = () =>
      changed ? console.log(`shown ${performance.now() - timeStamp}`) : afterFrame();
    afterFrame();
  }
  addEventListener("pointerdown", time, { capture: true });
}

/** Slows the page, and returns a function that touches a place and adds the time to `delays`. */
async function toucher(page, board, delays) {
  await page.locator(board).evaluate(timeTouches);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return async ({ x, y }) => {
    await pause();
    const shown = page.waitForEvent("console", (line) => line.text().startsWith("shown "));
    await page.touchscreen.tap(x, y);
    delays.push(Number((await shown).text().split(" ")[1]));
  };
}

async function touchOurBoard({ soldiers, t3rminators }) {
  const delays = [];
  await soldiers.openGame();
  const touch = await toucher(soldiers.page, ".board", delays);
  const moves = [];
  const nextMove = () => {
    const choices = legalMoves(positionAfter(moves));
    moves.push(choices[(7 * moves.length) % choices.length]);
    return moves.at(-1);
  };
  while (delays.length < TOUCHES_A_ROUND) {
    await soldiers.expectBoardAfter(moves.join(" "));
    await expect(soldiers.status).toContainText("Your turn");
    for (const point of pathOf(nextMove())) await touch(await soldiers.centreOf(point));
    await soldiers.expectStored(moves.join(" "));
    await t3rminators.send(nextMove());
  }
  await soldiers.page.close();
  return delays;
}

const packaged = (path) =>
  readFileSync(new URL(`node_modules/chessground/${path}`, import.meta.url), "utf8");

/** White's knight goes out and back, and Black's answers it. */
async function touchChessground({ page }) {
  const styles = ["base", "brown", "cburnett"].map((name) => `assets/chessground.${name}.css`);
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <style>${styles.map(packaged).join("")}</style>
    <body style="margin: 0"><div id="board" style="width: 360px; height: 360px"></div>`);
  await page.evaluate(async (code) => {
    const script = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    const { Chessground } = await import(script);
    const dests = new Map(Object.entries({ g1: ["f3", "h3"], f3: ["g1", "d4", "e5", "g5", "h4"] }));
    window.turn = { turnColor: "white", movable: { free: false, color: "white", dests } };
    window.ground = Chessground(document.getElementById("board"), window.turn);
  }, packaged("dist/chessground.min.js"));

  const delays = [];
  const touch = await toucher(page, "#board", delays);
  const [g1, f3] = [
    { x: 292, y: 337 },
    { x: 247, y: 247 },
  ];
  for (let out = true; delays.length < TOUCHES_A_ROUND; out = !out) {
    for (const square of out ? [g1, f3] : [f3, g1]) await touch(square);
    expect(await page.evaluate(() => ground.state.lastMove[1])).toBe(out ? "f3" : "g1");
    await page.evaluate(
      (reply) => {
        ground.move(...reply);
        ground.set(turn);
      },
      out ? ["g8", "f6"] : ["f6", "g8"],
    );
  }
  await page.close();
  return delays;
}

test("a touch shows on the board", async ({ pair, visit }) => {
  const delays = { ours: [], chessground: [] };
  for (let round = 0; round < runsOr(3); round++) {
    delays.ours.push(
      ...(await touchOurBoard(await pair("", PHONE, [`mita ${round}`, `rafi ${round}`]))),
    );
    delays.chessground.push(...(await touchChessground(await visit(undefined, PHONE))));
  }
  for (const [name, times] of Object.entries(delays)) {
    const [usual, slow] = [median(times), percentile(times, 0.95)].map((ms) => ms.toFixed(1));
    console.log(`${name}, in ms: ${times.map(Math.round).join(" ")}`);
    console.log(`${name}: median ${usual} ms, 95th percentile ${slow} ms`);
  }
  const ratioAt = (share) => percentile(delays.ours, share) / percentile(delays.chessground, share);
  expect.soft(ratioAt(0.5), "the medians' ratio").toBeLessThanOrEqual(1.25);
  expect.soft(ratioAt(0.95), "the 95th percentiles' ratio").toBeLessThanOrEqual(2);
});
