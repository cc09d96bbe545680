// What the first release kept in a browser must open in today's: its worker, caches and storage.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { openFrontDoor } from "./front-door";
import { noticeNetwork } from "./installed";
import { DESKTOP, test } from "./site";

const BUILT = "32c39b3:web/dist";

/** The release's built client, by path, from git's history. */
function releasedClient() {
  const git = (...given) => execFileSync("git", given, { maxBuffer: 1 << 28 });
  const names = git("ls-tree", "-r", "--full-tree", "--name-only", BUILT).toString().split("\n");
  const plain = names.filter((name) => name && !/\.(br|gz)$/.test(name));
  return new Map(plain.map((name) => [`/${name}`, git("show", `${BUILT}/${name}`)]));
}

/** As that release writes them. */
const STORED = {
  "guti.minutes": "30",
  "guti.muted": "true",
  "guti.lessons": '{"format":1,"done":["step"]}',
  "guti.puzzles": '{"format":1,"done":["05e7a6"]}',
};

test("a copy of the first release moves to today's, with all that it kept", async ({
  visit,
  baseURL,
}) => {
  const door = await openFrontDoor(baseURL, releasedClient());
  const player = await visit(undefined, {
    ...DESKTOP,
    serviceWorkers: "allow",
    baseURL: door.address,
  });
  const { page } = player;
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  try {
    await page.goto("/local?opponent=person");
    for (const point of ["c4", "c5"]) await player.point(point).click();
    await expect(player.moveList).toHaveText(["c4-c5"]);
    await noticeNetwork(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.evaluate((values) => Object.assign(localStorage, values) && null, STORED);
    await page.evaluate(() => localStorage.setItem("guti.language", "bn"));
    await page.goto("/leaderboard");
    await expect(page).toHaveTitle(/ষোলো গুটি/);

    door.release(1);
    await noticeNetwork(page);
    await expect(page.locator("html")).toHaveAttribute("data-release", "1", { timeout: 60_000 });
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);

    // The language that the old worker kept has been fetched again for the new one.
    door.fate = () => "drop";
    await page.goto("/play");
    await expect(page.getByRole("radio", { name: /^৩০/, includeHidden: true })).toBeChecked();
    await page.goto("/local");
    await player.expectBoardAfter("c4-c5");
    await page.evaluate(() => localStorage.setItem("guti.language", "en"));
    await page.reload();
    await player.button("Options").click();
    await expect(player.button("Unmute sounds")).toBeVisible();
    await page.goto("/learn");
    await expect(page.locator(".course .done")).toHaveCount(1);
    expect(await stored()).toMatchObject(STORED);
  } finally {
    door.close();
  }
});
