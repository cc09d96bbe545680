// What a capture looks, sounds and feels like, Zen's character, and the boards.

import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { expectAccessible } from "./axe";
import { CHAIN_IN_MID_GAME } from "./long-chain";
import { PHONE, test } from "./site";

const { position, path } = CHAIN_IN_MID_GAME;
const GAME = addresses.newLocal({ opponent: "zen-chick", position });

test("a chain grows with each jump, fills the heap and amazes Zen, until those are turned off", async ({
  visit,
}) => {
  const player = await visit(undefined, { ...PHONE, reducedMotion: "no-preference" });
  const { page } = player;
  const felt = await player.fitSensors();
  const zen = player.plate("T3rminators");
  await page.goto(GAME);
  await expect(zen).toContainText("Zen Chick computer");
  await expect(zen).toContainText("Cheep! Let’s play!");

  await player.touch(...path.slice(0, 2));
  await expect(zen.locator("[data-mood=wincing]")).toBeVisible();
  await expect.poll(() => felt("vibrations")).toBe(1);
  const [sparks, notes] = [await page.locator(".burst i").count(), await felt("notes")];
  await player.touch(...path.slice(2, 4));
  await expect(page.locator(".burst strong")).toHaveText("×3");
  await expect(page.locator(".heap .t3rminators")).toHaveCount(3);
  await expect(zen).toContainText("Wow, what hops!");
  expect(await page.locator(".burst i").count()).toBeGreaterThan(sparks);
  expect(await felt("notes")).toBeGreaterThan(3 * notes);

  await page.keyboard.press("Escape");
  await expect(page.locator(".heap .token")).toHaveCount(0);
  await player.button("Options").tap();
  await player.button("Mute sounds").tap();
  await player.button("Make Zen quiet").tap();
  await page.reload();
  await player.touch(...path);
  await expect(page.locator(".heap .t3rminators")).toHaveCount(5);
  await expect(zen.locator(".bubble, .expression")).toHaveCount(0);
  expect([await felt("notes"), await felt("vibrations")]).toEqual([0, 0]);
});

test("with reduced motion a chain is heard and counted, and nothing flies or buzzes", async ({
  visit,
}) => {
  const player = await visit(undefined, PHONE);
  const felt = await player.fitSensors();
  await player.page.goto(GAME);
  await player.touch(...path.slice(0, 3));
  await expect(player.page.locator(".burst strong")).toHaveText("×2");
  const moving = () =>
    document
      .getAnimations()
      .filter((one) => one.animationName !== "hold" && one.effect.getTiming().duration > 0).length;
  expect(await player.page.evaluate(moving)).toBe(0);
  expect(await felt("notes")).toBeGreaterThan(0);
  expect(await felt("vibrations")).toBe(0);
});

test("the village board makes every page light and readable, and further boards must be earned", async ({
  visit,
}) => {
  const player = await visit("mita", PHONE);
  const { page } = player;
  await page.goto(GAME);
  await player.button("Options").tap();
  await expect(page.getByRole("radio", { name: "Kantha 3 badges" })).toBeDisabled();
  await page.getByRole("radio", { name: "Village" }).tap();
  await expectAccessible(page);
  for (const address of ["/", addresses.rules, "/learn", "/puzzles", "/player/mita", "/settings"]) {
    await page.goto(address);
    await expect(page.locator("#app:not([data-starting]) h1")).toBeAttached();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
    await expectAccessible(page);
  }
});
