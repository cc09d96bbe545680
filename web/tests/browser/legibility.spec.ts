// Text that must stay readable on a small screen.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { faultsOfLayout } from "../walk/checks";
import { operator } from "./operator";
import { PHONE, test } from "./site";

/** The pairs of the header's texts and pictures that overlap, and any that leave the screen. */
function clashesInHeader() {
  const parts = [...document.querySelectorAll(".brand img, .brand span, header nav > .entry")];
  // A name that has no room is cut off whole.
  const brand = document.querySelector(".brand").getBoundingClientRect();
  if (parts[1].getBoundingClientRect().top >= brand.bottom - 1) parts.splice(1, 1);
  const boxes = parts.map((part) => {
    const range = document.createRange();
    range.selectNode(part);
    return range.getBoundingClientRect();
  });
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return boxes.flatMap((box, index) =>
    box.right > innerWidth || boxes.slice(0, index).some((other) => overlap(box, other))
      ? parts[index].textContent
      : [],
  );
}

for (const locale of ["en", "bn", "hi"]) {
  test(`the header is one line in ${locale}, and never overlaps with large text`, async ({
    visit,
  }) => {
    const { page } = await visit(undefined, { ...PHONE, locale });
    await page.goto("/play");
    await expect(page.locator(".lobby")).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    expect((await page.getByRole("banner").boundingBox()).height).toBe(60);
    await expect(page.locator(".brand span")).toBeInViewport({ ratio: 1 });
    for (const size of ["130%", "200%"]) {
      await page.evaluate((value) => (document.documentElement.style.fontSize = value), size);
      expect(await page.evaluate(clashesInHeader), size).toEqual([]);
      expect(await page.evaluate(() => innerWidth)).toBe(360);
    }
  });
}

test("the turns to a draw are shown from ten, and can be read sideways", async ({ visit }) => {
  const player = await visit(undefined, { ...PHONE, viewport: { width: 640, height: 360 } });
  const { page } = player;
  await page.goto("/local?opponent=person&position=TTT/3/5/5/5/5/S4/3/SSS+s+29");
  await expect(player.point("a3")).toBeVisible();
  await expect(page.getByText("turns to a draw")).toHaveCount(0);
  await player.touch("a3", "a4");
  await expect(page.getByText("10 turns to a draw")).toHaveCSS("font-size", "12px");
});

test("the far player's name stays in view on their turn", async ({ visit }) => {
  const player = await visit(undefined, PHONE);
  await player.page.goto("/local?opponent=person");
  await player.touch("b4", "a5");
  const far = player.plate("T3rminators");
  const [name, prompt] = await Promise.all(
    ["T3rminators", "Your turn"].map((text) => far.getByText(text).boundingBox()),
  );
  // The plate is upside down, so the name is the lower. Its font's box is taller than its letters.
  expect(prompt.y + prompt.height).toBeLessThanOrEqual(name.y + name.height / 4);
});

test("each of Zen's lines fits its plate while its clocks run, in every language", async ({
  visit,
}) => {
  for (const locale of ["en", "bn", "hi"]) {
    const player = await visit(undefined, { ...PHONE, locale });
    const { page } = player;
    await page.goto("/local?opponent=zen-chick&minutes=15");
    const catalogue = readFileSync(new URL(`../../text/${locale}.po`, import.meta.url), "utf8");
    const entries = catalogue.matchAll(/^msgctxt "characters:.*"\nmsgid "(.*)"\nmsgstr "(.*)"/gm);
    const lines = [...entries].map(([, english, own]) => own || english);
    expect(lines).toHaveLength(46);
    const tooLong = await page.locator(".bubble").evaluate(async (bubble, all) => {
      const plate = bubble.closest(".plate");
      const copy = bubble.parentElement.appendChild(bubble.cloneNode());
      plate.append(document.querySelector(".move-clock").cloneNode(true));
      await document.fonts.load(getComputedStyle(copy).font, all.join());
      return all.filter((line) => {
        copy.textContent = line;
        return copy.scrollWidth > copy.clientWidth;
      });
    }, lines);
    expect(tooLong).toEqual([]);
  }
});

test("the longest announcement, and a round's countdown, leave the whole game in view", async ({
  visit,
  server,
}) => {
  const boss = await operator(visit, server);
  const text = "The school's line will be down for an hour after lunch. ".repeat(9).slice(0, 200);
  await boss.post("/moderation/actions", { action: "announce", text });
  const { id } = await boss.post("/tournaments", { name: "The cup of class seven, section B" });
  const mita = await visit("mita", PHONE);
  for (const one of [boss, mita]) await one.post(`/tournaments/${id}/join`, {});
  await mita.page.goto("/local?opponent=zen-chick&minutes=15");
  await expect(mita.page.locator(".announcement")).toBeVisible();
  await boss.post(`/tournaments/${id}/rounds`, { round: 1, countdown: true });
  await expect(mita.page.locator(".summons")).toBeVisible();
  await expect.poll(() => mita.page.evaluate(faultsOfLayout)).toEqual([]);
  await mita.page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => mita.page.evaluate(faultsOfLayout)).toEqual([]);
});
