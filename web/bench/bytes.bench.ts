// The front page's bytes before it is usable, in each language.

import { expect } from "@playwright/test";
import { CODES } from "../src/platform/language/languages";
import { PHONE, test } from "../tests/browser/site";
import { MOST_BYTES, weighFrontPage } from "../tests/browser/weight";

const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

for (const locale of CODES) {
  test(`the front page in ${locale}`, async ({ visit }) => {
    const { page } = await visit(undefined, { ...PHONE, locale });
    const { needed, fonts } = await weighFrontPage(page);
    console.log(`${locale}: usable after ${kilobytes(needed)}, then ${kilobytes(fonts)} of fonts`);
    expect(needed).toBeLessThanOrEqual(MOST_BYTES);
  });
}
