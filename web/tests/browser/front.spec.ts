import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

test("the whole front page is at most 150 KB, from this host, and cached for good", async ({
  visit,
  baseURL,
}) => {
  const { page } = await visit(undefined, PHONE);
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Play now" }).first()).toBeInViewport();
  await page.waitForLoadState("networkidle");

  let bytes = 0;
  for (const request of requests) {
    const { origin, pathname } = new URL(request.url());
    expect(origin).toBe(baseURL);
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    bytes += responseBodySize + responseHeadersSize;
    if (pathname.startsWith("/assets/")) {
      expect((await request.response()).headers()["cache-control"]).toContain("immutable");
    }
  }
  console.log(`The front page is ${bytes} bytes in ${requests.length} requests.`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
});

test("the pages need nothing inline, so a strict content policy can hold", async ({ pair }) => {
  const { soldiers } = await pair();
  const { page } = soldiers;
  const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  await page.route(/\/(game\/\w+)?$/, async (route) => {
    const response = await route.fetch();
    const headers = { "content-type": "text/html", "content-security-policy": policy };
    await route.fulfill({ body: await response.text(), headers });
  });
  await page.goto("/");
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
  await expectAccessible(page);
});
