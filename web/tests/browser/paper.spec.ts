import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { expectNoControls, printedPages } from "./paper";
import { PHONE, test } from "./site";

test.skip(({ browserName }) => browserName !== "chromium", "only Chromium prints to a file");

const PAGES = [
  ["/print/board", 1],
  ["/print/rules", 1],
  // As many sheets as one page of answers must serve, of the hardest level.
  ["/print/puzzles?theme=sacrifice&level=expert&sheets=4", 5],
  ["/teachers", 2],
];

for (const language of ["en", "bn", "hi"]) {
  test(`each thing to print fills its pages and no more, in ${language}`, async ({ visit }) => {
    const { page } = await visit();
    for (const [address, count] of PAGES) {
      await page.goto(`${address}${address.includes("?") ? "&" : "?"}lang=${language}`);
      await expect(page.locator(".a4, .guide-step").first()).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectNoControls(page);
      expect(await printedPages(page), `${address} on A4`).toBe(count);
      expect(await printedPages(page, "Letter"), `${address} on US Letter`).toBe(count);
    }
  });
}

test("a teacher with a phone goes from the guide to a sheet of puzzles", async ({ visit }) => {
  const { page } = await visit(null, PHONE);
  await page.goto("/teachers");
  await expect(page.locator(".guide-step")).toHaveCount(11);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Things to print" }).click();
  await page.getByRole("link", { name: /Puzzle sheets/ }).click();
  await page.getByLabel("Theme").selectOption("Long chain");
  await page.getByLabel("Difficulty").selectOption("Easy");
  await page.getByRole("button", { name: "Other puzzles" }).click();
  await expect(page.getByRole("status")).toContainText("Puzzles 7 to 12");

  const answers = await page.locator(".answer-sheet").innerText();
  expect(answers).toContain("Answers · Long chain · Easy");
  await page.reload();
  await expect(page.locator(".answer-sheet")).toHaveText(answers, { useInnerText: true });
  const { x, width } = await page.locator(".a4").first().boundingBox();
  expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
});

test("a page that was not made for paper prints in black, with nothing to press", async ({
  visit,
}) => {
  const { page } = await visit();
  await page.goto("/privacy");
  await expect(page.getByRole("heading", { name: "Privacy" })).toBeVisible();
  await expectNoControls(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});
