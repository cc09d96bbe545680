import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { MOST_BYTES, weighFrontPage } from "./weight";

test("the front page works after 100 KB, from this host, and cached for good", async ({
  visit,
  baseURL,
}) => {
  const { page } = await visit(undefined, PHONE);
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const { needed, fonts } = await weighFrontPage(page);

  for (const request of requests) {
    const { origin, pathname } = new URL(request.url());
    expect(origin).toBe(baseURL);
    if (pathname.startsWith("/assets/")) {
      expect((await request.response()).headers()["cache-control"]).toContain("immutable");
    }
  }
  expect(needed).toBeGreaterThan(10_000);
  expect(needed).toBeLessThanOrEqual(MOST_BYTES);
  expect(needed + fonts).toBeLessThanOrEqual(150_000);
});

/** Keeps the client's own script from the page. Returns the function that lets it come. */
async function holdClient(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/index-.*\.js$/, (route) => released.then(() => route.continue()));
  return release;
}

test("with no script at all, the front page is there in the browser's language", async ({
  visit,
}) => {
  const { page } = await visit(undefined, { ...PHONE, locale: "bn-BD", javaScriptEnabled: false });
  await page.goto("/");
  await expect(page.getByRole("button", { name: "এখনই খেলুন" }).first()).toBeInViewport();
  await expect(page.locator(".guide h3")).toHaveCount(6);
  await expect(page).toHaveTitle(/^১৬ গুটি .* · T-3 ষোলো গুটি$/);
});

test("a tap made before the client has come starts the game, once", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  const release = await holdClient(mita.page);
  await mita.page.goto("/", { waitUntil: "domcontentloaded" });
  const play = mita.button("Play now").first();
  await play.tap();
  await play.tap();
  await expect(play).toHaveAttribute("aria-busy", "true");
  release();
  await mita.arriveAtZen();
  await mita.page.goBack();
  await expect(mita.page).toHaveURL("/");
});

test("an early tap is kept when English stands in for a language that is late", async ({
  visit,
}) => {
  const mita = await visit(undefined, { ...PHONE, locale: "bn" });
  const release = await holdClient(mita.page);
  await mita.page.route(/\/bn-.*\.js$/, (route) => route.abort());
  await mita.page.goto("/", { waitUntil: "domcontentloaded" });
  await mita.button("এখনই খেলুন").first().tap();
  release();
  await mita.arriveAtZen();
  await mita.page.goBack();
  await expect(mita.page).toHaveURL("/");
});

test("a language chosen on the device is drawn before the client has come", async ({ visit }) => {
  const { page } = await visit();
  await page.addInitScript(() => localStorage.setItem("guti.language", "hi"));
  await holdClient(page);
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("button", { name: "अभी खेलें" }).first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "hi");
});

test("a client that cannot be fetched leaves no dead buttons", async ({ visit }) => {
  const mita = await visit();
  await mita.page.route(/\/index-.*\.js$/, (route) => route.abort());
  // The page would otherwise try again by itself.
  await mita.page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (to, how) => (how?.method === "HEAD" ? Promise.reject() : fetch(to, how));
  });
  await mita.page.goto("/");
  await expect(mita.page.getByRole("heading")).toHaveText("The game could not be loaded.");
  await mita.page.unrouteAll();
  await mita.button("Try again").click();
  await expect(mita.button("Play now").first()).toBeVisible();
});

for (const [what, file] of Object.entries({
  client: /\/index-.*\.js$/,
  page: /\/GamePage-.*\.js$/,
})) {
  test(`a game whose ${what} did not come is opened when the network returns`, async ({ pair }) => {
    const { soldiers } = await pair();
    let cut = true;
    await soldiers.page.route(file, (route) => (cut ? route.abort() : route.continue()));
    await soldiers.page.goto(`/game/${soldiers.gameId}`);
    await expect(soldiers.page.getByRole("heading")).toHaveText("The game could not be loaded.");
    cut = false;
    await expect(soldiers.status).toHaveText("Your turn");
  });
}

for (const [lack, takeAway] of Object.entries({
  "no WebAssembly": () => delete window.WebAssembly,
  "Chrome 86's CSS": () => (CSS.supports = (property) => property !== "inset"),
})) {
  test(`a browser with ${lack} is told so in its language, and starts nothing`, async ({
    pair,
  }) => {
    const { soldiers } = await pair("", { ...PHONE, locale: "bn" });
    const { page } = soldiers;
    await page.addInitScript(takeAway);
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    for (const address of ["/", `/game/${soldiers.gameId}`]) {
      await page.goto(address, { waitUntil: "networkidle" });
      await expect(page.getByRole("heading")).toContainText("এই ব্রাউজারে খেলাটি চলবে না");
      await expect(page.locator("button, [role=timer]")).toHaveCount(0);
    }
    expect(asked.filter((address) => address.includes("/api/"))).toEqual([]);
  });
}

test("the pages need nothing inline, so a strict content policy can hold", async ({ pair }) => {
  const { soldiers } = await pair();
  const { page } = soldiers;
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.route(/\/(game\/\w+|\?rules)?$/, async (route) => {
    const response = await route.fetch();
    const headers = { "content-type": "text/html", "content-security-policy": policy };
    await route.fulfill({ body: await response.text(), headers });
  });
  await page.goto("/");
  await expect(soldiers.link("Daily puzzle")).toBeVisible();
  await page.goto("/?rules");
  await expect(page.locator(".guide .board")).toHaveCount(6);
  await soldiers.openGame();
  await soldiers.play("c4-c5");
  await soldiers.expectStored("c4-c5");
  expect(violations).toEqual([]);
});

test("the replays play when they come into view, and fit a phone", async ({ visit }) => {
  const { page } = await visit(undefined, { ...PHONE, reducedMotion: "no-preference" });
  await page.goto("/");
  for (const title of ["A long chain", "The last piece"]) {
    const replay = page.getByRole("article").filter({ hasText: title });
    await expect(replay.getByText("computer")).toHaveCount(2);
    await replay.scrollIntoViewIfNeeded();
    await expect(replay.locator(".piece.taken").first()).toBeAttached();
    await replay.getByRole("button", { name: `Pause: ${title}` }).tap();
  }
  expect(await page.locator("html").evaluate((html) => html.scrollWidth)).toBe(360);
});

test("with reduced motion, the replays wait to be started", async ({ visit }) => {
  const { page } = await visit();
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Play: A long chain" })).toBeVisible();
  await expect(page.getByRole("button", { name: /^Pause/ })).toHaveCount(0);
  await page.getByRole("article").first().scrollIntoViewIfNeeded();
  await expect(page.getByRole("article").first().locator(".piece").first()).toBeAttached();
  await expect(page.getByRole("button", { name: /^Pause/ })).toHaveCount(0);
  await expectAccessible(page);
});
