// From "Play now" to a board that takes a move, and to Zen's first reply, on a poor network.

import { expect } from "@playwright/test";
import { PHONE, test } from "../tests/browser/site";
import { median, runsOr } from "./figures";
import { slowNetwork } from "./network";

const TARGETS_MS = { board: 3000, reply: 8000 };

/** Runs in the page. It presses the button, and moves as soon as the board lets it. */
function hurry() {
  const [began, times] = [performance.now(), {}];
  const point = (name) => document.querySelector(`.game [data-point=${name}]`);
  document.querySelector(".hero .primary").click();
  return new Promise((done) => {
    const timer = setInterval(() => {
      if (times.board === undefined && !point("c4")?.hasAttribute("aria-pressed"))
        point("c4")?.click();
      else if (times.board === undefined) {
        times.board = performance.now() - began;
        point("c5").click();
      } else if (point("c4").dataset.piece === "t3rminators") {
        clearInterval(timer);
        done({ ...times, reply: performance.now() - began });
      }
    }, 20);
  });
}

test("a first game against Zen", async ({ visit }) => {
  const runs = [];
  while (runs.length < runsOr(3)) {
    const { page } = await visit(undefined, { ...PHONE, locale: "bn" });
    await slowNetwork(page);
    await page.goto("/", { waitUntil: "commit" });
    await page.locator("#app:not([data-starting]) .hero").waitFor();
    runs.push(await page.evaluate(hurry));
    await page.close();
  }
  for (const [moment, target] of Object.entries(TARGETS_MS)) {
    const times = runs.map((run) => Math.round(run[moment]));
    console.log(`${moment}: median ${median(times)} ms (runs: ${times.join(", ")})`);
    expect.soft(median(times)).toBeLessThanOrEqual(target);
  }
});
