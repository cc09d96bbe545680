// What the front page costs a first visitor, in bytes on the wire.

import { expect } from "@playwright/test";

export const MOST_BYTES = 100_000;

/** Fonts are held back until the page is seen to work without them. All else counts as needed. */
export async function weighFrontPage(page) {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  let letFontsCome = () => {};
  const usable = new Promise((resolve) => (letFontsCome = resolve));
  await page.route(/\.woff2$/, (route) => usable.then(() => route.continue()));

  await page.goto("/", { waitUntil: "commit" });
  await expect(page.locator("#app:not([data-starting]) .hero .primary")).toBeInViewport();
  letFontsCome();
  await page.waitForLoadState("networkidle");

  const bytes = { needed: 0, fonts: 0 };
  for (const request of requests) {
    const { responseBodySize, responseHeadersSize } = await request.sizes();
    const kind = request.resourceType() === "font" ? "fonts" : "needed";
    bytes[kind] += responseBodySize + responseHeadersSize;
  }
  return bytes;
}
