// Lighthouse on its mobile profile. Each score is the median of some runs, each in a new browser.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import lighthouse from "lighthouse";
import { CODES } from "../src/platform/language/languages";
import { chromiumPath } from "../tests/browser/browsers";
import { PHONE, test } from "../tests/browser/site";
import { median, runsOr } from "./figures";

const RUNS = runsOr(5);
const GAME_TARGETS = { performance: 95, accessibility: 100, "best-practices": 100 };
const FRONT_TARGETS = { ...GAME_TARGETS, seo: 100 };

for (const language of CODES) {
  test(`the front page in ${language}`, async ({ baseURL }) => {
    await expectScores(FRONT_TARGETS, () => audit(baseURL, language));
  });
}

test("a live game, as its player", async ({ pair, baseURL }) => {
  await expectScores(GAME_TARGETS, async (run) => {
    const { soldiers } = await pair("b4-a5 d6-e5", PHONE, [`mita ${run}`, `rafi ${run}`]);
    const cookies = await soldiers.page.context().cookies();
    const result = await audit(`${baseURL}/game/${soldiers.gameId}`, "en", cookies);
    expect((await soldiers.game()).outcome, "the game's end").toBeNull();
    return result;
  });
});

async function audit(address, language, cookies = []) {
  const profile = mkdtempSync(join(tmpdir(), "guti-lighthouse-"));
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: chromiumPath(),
    args: ["--remote-debugging-port=0"],
    viewport: null,
    locale: language,
  });
  try {
    await browser.addCookies(cookies);
    const port = Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10);
    const result = await lighthouse(address, { port, output: "html" });
    expect(result.artifacts.MainDocumentContent).toContain(`<html lang="${language}"`);
    return result;
  } finally {
    await browser.close();
    rmSync(profile, { recursive: true });
  }
}

async function expectScores(targets, runOnce) {
  const results = [];
  for (let run = 1; run <= RUNS; run++) {
    const { lhr, report } = await runOnce(run);
    writeFileSync(test.info().outputPath(`run-${run}.html`), report);
    console.log(`${describe(lhr)}; the machine's index is ${lhr.environment.benchmarkIndex}`);
    results.push(lhr);
  }
  for (const [category, target] of Object.entries(targets)) {
    const scores = results.map(({ categories }) => Math.round(100 * categories[category].score));
    console.log(`${category}: ${median(scores)} (runs: ${scores.join(", ")})`);
    expect.soft(median(scores), category).toBeGreaterThanOrEqual(target);
  }
}

/** The run's timings, and every other audit that cost it points. */
function describe({ categories, audits }) {
  return Object.values(categories)
    .flatMap(({ auditRefs }) => auditRefs)
    .filter(({ id, weight, group }) => weight > 0 && (group === "metrics" || audits[id].score < 1))
    .map(({ id, acronym }) => `${acronym ?? id} ${audits[id].displayValue ?? "failed"}`)
    .join(", ");
}
