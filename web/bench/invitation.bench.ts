// From opening an invitation with an empty cache to a board that takes a move, on a poor network.

import { expect } from "@playwright/test";
import { CODES } from "../src/platform/language/languages";
import { PHONE, test } from "../tests/browser/site";
import { median, runsOr } from "./figures";
import { slowNetwork } from "./network";

const TARGET_MS = 7000;

/** Accepts as soon as it can, and then touches its own front piece until the board picks it up. */
function hurry() {
  let accepted = false;
  const timer = setInterval(() => {
    const accept = document.querySelector(".invite .primary");
    if (accept && !accepted) accept.click();
    accepted ||= Boolean(accept);
    if (document.querySelector("[data-point][aria-pressed]")) {
      clearInterval(timer);
      console.log(`ready ${performance.now()}`);
    } else {
      for (const point of ["c4", "d6"])
        document.querySelector(`[data-point=${point}][aria-label*="c5"]`)?.click();
    }
  }, 20);
}

async function timeInvitation(visit, locale) {
  const host = await visit();
  await host.page.goto("/play");
  await host.button("Invite a friend").click();
  const link = await host.page.getByLabel("Link to send").inputValue();

  const { page } = await visit(undefined, { ...PHONE, locale });
  await slowNetwork(page);
  await page.addInitScript(hurry);
  const ready = page.waitForEvent("console", (line) => line.text().startsWith("ready "));
  await page.goto(link, { waitUntil: "commit" });

  // A friend who plays second has no move until the host has made one.
  await host.arriveAtGame();
  if ((await host.game()).soldiers.name === (await host.get("/me")).name) await host.send("b4-a5");
  const ms = Number((await ready).text().split(" ")[1]);
  await Promise.all([page.close(), host.page.close()]);
  return ms;
}

for (const locale of CODES) {
  test(`an invitation in ${locale}`, async ({ visit }) => {
    const times = [];
    while (times.length < runsOr(3)) times.push(Math.round(await timeInvitation(visit, locale)));
    console.log(`${locale}: median ${median(times)} ms (runs: ${times.join(", ")})`);
    expect(median(times)).toBeLessThanOrEqual(TARGET_MS);
  });
}
