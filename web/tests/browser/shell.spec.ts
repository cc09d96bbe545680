import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";

const linksIn = (part) =>
  part.getByRole("link").evaluateAll((links) => links.map((link) => link.pathname));

test("a phone's header and menu reach the whole site", async ({ visit }) => {
  const visitor = await visit(undefined, PHONE);
  const { page } = visitor;
  await page.goto("/");
  await expect
    .poll(() => linksIn(page.getByRole("navigation", { name: "Site" })))
    .toEqual(["/play", "/learn", "/puzzles"]);
  await page.getByRole("button", { name: "Menu" }).tap();
  const menu = page.getByRole("dialog", { name: "Menu" });
  await menu.getByRole("button", { name: "Close" }).tap({ trial: true });
  expect((await linksIn(menu)).join(" ")).toBe(
    "/journey /people /watch /leaderboard /tournaments /local /analysis /studies /review /teachers /sign-in /sign-up /about /privacy",
  );
  await expectAccessible(page);
  await page.touchscreen.tap(180, 630);
  await expect(menu).toBeHidden();

  await followMenu(page, "Leaderboard");
  await expect(page.getByRole("heading", { name: "Leaderboard" })).toBeVisible();
  await expect(menu).toBeHidden();

  await visitor.post("/guests");
  await page.reload();
  await followMenu(page, "Settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

for (const locale of ["en", "bn", "hi"]) {
  test(`the narrowest wide header has room for every link in ${locale}`, async ({ visit }) => {
    const { page } = await visit(undefined, { viewport: { width: 1056, height: 720 }, locale });
    await page.goto("/people");
    await expect(page.locator("header [aria-current]")).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    expect((await page.getByRole("banner").boundingBox()).height).toBe(60);
    await expect(page.locator(".brand span")).toBeInViewport({ ratio: 1 });
  });
}

test("nothing keeps moving for a player who asks for reduced motion", async ({ visit }) => {
  const mita = await visit("mita", { ...PHONE, reducedMotion: "no-preference" });
  const { page } = mita;
  const moving = () =>
    page.evaluate(() => document.getAnimations().some(({ playState }) => playState === "running"));
  await page.goto("/play");
  await mita.button("Find an opponent").tap();
  await expect(mita.button("Cancel")).toBeVisible();
  expect(await moving()).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(moving).toBe(false);
});

test("a keyboard can skip the header, and a new page takes the focus and is announced", async ({
  visit,
}) => {
  const { page } = await visit();
  await page.goto("/sign-in");
  await expect(page.getByRole("main")).toBeVisible();
  const skip = page.getByRole("link", { name: "Skip to the content" });
  await expect(skip).not.toBeInViewport();
  await page.keyboard.press("Tab");
  await expect(skip).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("button", { name: "Menu" }).press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Menu" })).toBeFocused();

  await page.getByRole("link", { name: "Leaderboard" }).press("Enter");
  await expect(page.locator(".arrival[aria-live]")).toHaveText("Leaderboard · T-3 Sholo Guti");
  await expect(page.getByRole("main")).toBeFocused();
});

test("a page that breaks says so, and the rest of the site still works", async ({ visit }) => {
  const { page } = await visit();
  await page.addInitScript(() => {
    window.reportError = (error) => (window.reported = error.message);
  });
  const body = `export function LeaderboardPage() { throw new Error("broken on purpose"); }`;
  await page.route(/LeaderboardPage-.*\.js$/, (route) =>
    route.fulfill({ body, contentType: "text/javascript" }),
  );
  await page.goto("/leaderboard");
  await expect(page.getByRole("heading")).toHaveText("Something went wrong on this page.");
  expect(await page.evaluate(() => window.reported)).toBe("broken on purpose");
  await page.getByRole("link", { name: "Sign in" }).click();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("the site can be installed, through the browser's offer or by hand", async ({ visit }) => {
  const { page } = await visit(undefined, PHONE);
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  await page.getByRole("button", { name: "Menu" }).tap();
  const install = page.getByRole("button", { name: "Install the app" });
  await install.tap();
  await expect(page.getByText("Add to Home screen")).toBeVisible();

  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event("appinstalled"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await install.tap();
  await expect(install).toBeHidden();
});
