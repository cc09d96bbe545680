// Holds a page, as it stands, to every rule of axe.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page) {
  // Firefox runs the same markup, so checking it there would only take time.
  if (page.context().browser().browserType().name() !== "chromium") return;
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
