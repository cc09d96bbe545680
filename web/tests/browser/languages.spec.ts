import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { MOST_BYTES, weighFrontPage } from "./weight";

/** The languages' text and fonts that the page has asked for, such as `bn` and `bengali`. */
function watchLanguageFiles(page) {
  const files = [];
  page.on("request", (request) => {
    const match = request.url().match(/\/(bn|hi)-.*\.js$|-(bengali|devanagari)-/);
    if (match) files.push(match[1] ?? match[2]);
  });
  return files;
}

const fontsLoaded = (page) => page.evaluate(() => document.fonts.ready.then(() => null));

for (const [locale, code, script, name] of [
  ["bn-BD", "bn", "bengali", "T-3 ষোলো গুটি"],
  ["hi-IN", "hi", "devanagari", "T-3 सोलह गोटी"],
]) {
  test(`a ${locale} browser never shows English, and fetches its own language only, within 100 KB`, async ({
    visit,
  }) => {
    const { page } = await visit(undefined, { ...PHONE, locale });
    const files = watchLanguageFiles(page);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.firstHeading ??= document.querySelector("h1")?.textContent;
      }).observe(document, { subtree: true, childList: true });
    });
    expect((await weighFrontPage(page)).needed).toBeLessThanOrEqual(MOST_BYTES);
    await expect(page).toHaveTitle(new RegExp(`^(১৬|16) .* · ${name}$`));
    expect(await page.evaluate(() => window.firstHeading)).toBe(name);
    await expect(page.locator("html")).toHaveAttribute("lang", code);
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /^[^a-z]+$/);
    await fontsLoaded(page);
    expect(files).toEqual([code, script]);
    await expectAccessible(page);
  });
}

test("a chosen language is shown at once, in every tab, and on the next visit @journey", async ({
  visit,
}) => {
  const { page } = await visit();
  const other = await page.context().newPage();
  await other.goto("/");
  const files = watchLanguageFiles(page);
  await page.goto("/sign-up");
  await page.getByLabel("Name").fill("mita");
  await page.getByRole("button", { name: "Language" }).click();
  await expect(page.getByRole("button", { name: "English" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await expectAccessible(page);
  await fontsLoaded(page);
  expect(files).toEqual([]);

  await page.getByRole("button", { name: "বাংলা" }).click();
  await expect(page.getByLabel("নাম")).toHaveValue("mita");
  await expect(page).toHaveTitle(/ষোলো গুটি/);
  await expect(other).toHaveTitle("T-3 ষোলো গুটি");
  await page.reload();
  await expect(page.getByLabel("নাম")).toBeVisible();
});

test("a stored language outranks the browser's, unless it is unknown", async ({ visit }) => {
  const { page } = await visit(undefined, { locale: "bn-IN" });
  await page.goto("/sign-in");
  for (const [stored, title] of [
    ["hi", /सोलह गोटी/],
    ["constructor", /ষোলো গুটি/],
  ]) {
    await page.evaluate((value) => localStorage.setItem("guti.language", value), stored);
    await page.reload();
    await expect(page).toHaveTitle(title);
  }
});

test("a link's language is shown and kept, but does not undo a choice", async ({ visit }) => {
  const { page } = await visit();
  for (const address of ["/sign-in?lang=bn", "/sign-in", "/sign-in?lang=hi"]) {
    await page.goto(address);
    await expect(page).toHaveTitle(/· T-3 ষোলো গুটি$/);
  }
});

test("a language that cannot be fetched says so, and can be tried again", async ({ visit }) => {
  const { page } = await visit();
  await page.route(/\/hi-.*\.js$/, (route) => route.abort(), { times: 1 });
  await page.goto("/sign-in");
  await page.getByRole("button", { name: "Language" }).click();
  await page.getByRole("button", { name: "हिन्दी" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page).toHaveTitle(/सोलह गोटी/);
});

test("a name in Bengali script brings its font to an English page", async ({ visit }) => {
  const { page } = await visit("মিতা");
  const files = watchLanguageFiles(page);
  await page.goto("/player/মিতা");
  await expect(page.getByRole("heading", { name: "মিতা" })).toBeVisible();
  await fontsLoaded(page);
  expect(files).toEqual(["bengali"]);
});

test("a language that is slow to come leaves no blank page, and is shown when it does", async ({
  visit,
}) => {
  const { page } = await visit();
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/hi-.*\.js$/, (route) => released.then(() => route.continue()));
  await page.addInitScript(() => localStorage.setItem("guti.language", "hi"));
  await page.goto("/sign-in", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  release();
  await expect(page.getByRole("heading", { name: "साइन इन" })).toBeVisible();
});
