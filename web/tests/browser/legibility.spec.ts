// Text that must stay readable on a small screen.

import { expect } from "@playwright/test";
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

test("sideways, the turns to a draw can be read", async ({ visit }) => {
  const { page } = await visit(undefined, { ...PHONE, viewport: { width: 640, height: 360 } });
  await page.goto("/local?opponent=person");
  await expect(page.getByText("40 turns to a draw")).toHaveCSS("font-size", "12px");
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
