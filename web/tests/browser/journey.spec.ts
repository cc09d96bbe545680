// Stars, badges and what they earn, and the parts of the home that show other people.

import { spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { aboutToWin, ROUT } from "../won-games";
import { beat, test } from "./acquaintances";
import { expectAccessible } from "./axe";
import { BINARY } from "./binary";
import { PHONE } from "./site";

const badgesOf = ({ page }) => page.locator(".badges .got b");

test("a first win earns stars, badges and a face, with no account and no server", async ({
  visit,
}) => {
  const tuli = await visit(undefined, PHONE);
  const { page } = tuli;
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/journey");
  const hood = page.getByRole("radio", { name: "Child in a tiger hood" });
  await tuli.button("Choose your face").tap();
  await expect(hood).toBeDisabled();

  await page.evaluate(
    (game) => localStorage.setItem("guti.zen-game", game),
    aboutToWin("zen-duck"),
  );
  await page.goto("/local");
  await tuli.play(ROUT.at(-1));
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(tuli.result).toContainText("Kantha");
  await expect(tuli.button("Share")).toBeInViewport({ ratio: 1 });
  expect(await tuli.result.evaluate((card) => card.scrollWidth - card.clientWidth)).toBe(0);
  await page.setViewportSize(PHONE.viewport);
  await tuli.result.getByRole("link", { name: /^3 stars · \d+ badges · New face/ }).tap();
  await expect(tuli.stop("Zen Duck")).toHaveAccessibleName("Zen Duck (computer), 3 stars");
  await expect(badgesOf(tuli)).toContainText(["First win", "Spinning top"]);
  await expectAccessible(page);
  await tuli.button("Choose your face").tap();
  await hood.check();
  await expect(page.getByRole("radio", { name: "Champion in a crown (16 badges)" })).toBeDisabled();
});

test("a game on the server earns badges for its player, and none for a watcher", async ({
  pair,
  visit,
}) => {
  const { soldiers, t3rminators } = await pair(ROUT.slice(0, 5).join(" "));
  const watcher = await visit("tuli");
  await watcher.page.goto("/");
  await watcher.page.locator(".home .live-games a").click();
  await soldiers.openGame();
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  const saved = async () => (await soldiers.get("/me/progress")).parts.feats?.done;
  await expect.poll(saved).toEqual(["chain-2", "first-win"]);
  await expect(soldiers.result.locator(".earned")).toHaveText("2 badges · New face");

  await expect(watcher.result).toBeVisible();
  await watcher.page.goto("/journey");
  await expect(watcher.page.locator(".badges h2")).toHaveText("Badges 0 of 20");
});

test("no list offers a challenge that a block or a ban would refuse", async ({
  visit,
  absent,
  server,
}) => {
  const mita = await visit("mita", PHONE);
  const rivals = {};
  for (const name of ["rafi", "blocker", "blocked", "banned"]) {
    rivals[name] = await absent(name);
    await beat(mita, rivals[name]);
  }
  await expect(await rivals.blocker.page.request.put("/api/v1/me/blocked/mita")).toBeOK();
  await expect(await mita.page.request.put("/api/v1/me/blocked/blocked")).toBeOK();
  expect(
    spawnSync(BINARY, ["players", "ban", "banned", "--database", server.database]).status,
  ).toBe(0);

  const offers = mita.page.getByRole("button", { name: /^Challenge / });
  for (const address of ["/", "/people"]) {
    await mita.page.goto(address);
    await expect(mita.link(/^blocker/)).toBeVisible();
    await expect(offers).toHaveAccessibleName("Challenge rafi");
  }
  await mita.link(/^blocker/).tap();
  await expect(mita.button("Block")).toBeVisible();
  await expect(offers).toHaveCount(0);
});
