// Runs the search of `sholo-guti bench` in the worker that a page has started for its engine.

import { expect } from "@playwright/test";
import { addresses } from "../src/platform/navigation/addresses";

/** Four against two can lead to every built-in table, and the native search has them all. */
const ENDING = { position: "T1T/3/5/5/5/5/S3S/3/S1S s 0", moves: "a3-a4" };

/** Gives a function from a depth to the nodes searched and the milliseconds taken. */
export async function openEngine(page) {
  await page.goto(addresses.reviewOf(ENDING));
  await expect(page.locator(".review-graph, .moment .asked")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();
  const [worker] = page.workers();
  return (depth) => worker.evaluate(search, depth);
}

function search(depth) {
  return new Promise((resolve, reject) => {
    self.postMessage = ({ answer, refusal }) => (answer ? resolve(answer) : reject(refusal));
    dispatchEvent(new MessageEvent("message", { data: { name: "bench", args: [depth] } }));
  });
}
