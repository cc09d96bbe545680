// The time between frames while a chain of five is played, with every effect on and the CPU slowed
// four times, on each board.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { JUMP_MS } from "../src/domain/game/frames";
import { addresses } from "../src/platform/navigation/addresses";
import { CHAIN_IN_MID_GAME } from "../tests/browser/long-chain";
import { PHONE, test } from "../tests/browser/site";
import { percentile, runsOr } from "./figures";

/** Two frames at 60 a second, with room for the clock's rounding. */
const TARGET_MS = 33.5;

function noteFrames() {
  window.frameTimes = [];
  requestAnimationFrame(function note(now) {
    window.frameTimes.push(now);
    requestAnimationFrame(note);
  });
}

async function gapsInChain(player, theme) {
  const { page } = player;
  const { position, path } = CHAIN_IN_MID_GAME;
  await page.addInitScript((name) => localStorage.setItem("guti.theme", name), theme);
  await page.goto(addresses.newLocal({ opponent: "zen-chick", minutes: 15, position }));
  await expect(page.locator(".bubble")).toBeVisible();
  const [first, ...landings] = await Promise.all(path.map((point) => player.centreOf(point)));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.touchscreen.tap(first.x, first.y);
  await sleep(1000);

  await page.evaluate(noteFrames);
  for (const { x, y } of landings) await Promise.all([page.touchscreen.tap(x, y), sleep(JUMP_MS)]);
  await sleep(JUMP_MS);
  const times = await page.evaluate(() => window.frameTimes);
  await expect(page.locator(".heap .t3rminators")).toHaveCount(5);
  await page.close();
  return times.slice(1).map((time, index) => time - times[index]);
}

for (const theme of ["t3", "village", "kantha", "river"]) {
  test(`a chain of five on the ${theme} board`, async ({ visit }) => {
    const gaps = [];
    for (let run = 0; run < runsOr(3); run++) {
      gaps.push(...(await gapsInChain(await visit(undefined, PHONE), theme)));
    }
    const share = gaps.filter((gap) => gap <= TARGET_MS).length / gaps.length;
    const longest = percentile(gaps, 1).toFixed(0);
    console.log(
      `${theme}: ${(100 * share).toFixed(1)}% of ${gaps.length} frames within 33 ms, longest ${longest} ms`,
    );
    expect(share).toBeGreaterThanOrEqual(0.95);
  });
}
