// The browser's engine against the native one, on the same fixed search.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { BINARY } from "../tests/browser/binary";
import { test } from "../tests/browser/site";
import { median, runsOr } from "./figures";
import { openEngine } from "./worker";

const DEPTH = 14;
const RUNS = runsOr(3);
const TARGET_SHARE = 1 / 3;

function searchNatively() {
  const printed = execFileSync(BINARY, ["bench", "--depth", String(DEPTH)], { encoding: "utf8" });
  const [nodes, rate] = printed.match(/\d+/g).map(Number);
  return { nodes, rate };
}

for (const kind of ["simd", "portable"]) {
  test(`the speed of the ${kind} engine`, async ({ visit }) => {
    const { page } = await visit();
    if (kind === "portable") await page.addInitScript(() => (WebAssembly.validate = () => false));
    const [search] = await Promise.all([openEngine(page), page.waitForResponse(`**/*-${kind}-*`)]);

    const shares = [];
    for (let run = 0; run < RUNS; run++) {
      const native = searchNatively();
      const { nodes, ms } = await search(DEPTH);
      expect(nodes, "the same search").toBe(native.nodes);
      const rate = Math.round((1000 * nodes) / ms);
      console.log(`${nodes} nodes: native ${native.rate} nps, browser ${rate} nps`);
      shares.push(rate / native.rate);
    }
    console.log(`${kind}: ${median(shares).toFixed(2)} of the native speed, at the median`);
    // The portable module is only for browsers without SIMD, and has no target.
    if (kind === "simd") expect(median(shares)).toBeGreaterThanOrEqual(TARGET_SHARE);
  });
}
