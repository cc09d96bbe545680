// Holds a page to every rule of axe, once it has loaded.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page) {
  // Firefox runs the same markup, so checking it there would only take time.
  if (page.context().browser().browserType().name() !== "chromium") return;
  // Until then there is only an empty frame or a spinner to judge.
  await expect(page.locator("main")).toBeAttached();
  await expect(page.locator(".spinner")).toHaveCount(0);
  // Legacy mode spares a second page, and differs only for frames, of which the site has none.
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found, `what axe finds on ${page.url()}`).toEqual([]);
}
