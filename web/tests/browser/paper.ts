// What a page looks like on paper. Only Chromium can print to a file.

import { expect } from "@playwright/test";

export async function printedPages(page, format = "A4") {
  await page.evaluate(() => document.fonts.ready);
  // With nothing emulated, a PDF is made under print media.
  await page.emulateMedia({ media: null });
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

export async function expectNoControls(page) {
  await page.emulateMedia({ media: "print" });
  const controls = "button, .button, nav, input, select, textarea, .site-header, .toast";
  await expect(page.locator(controls).filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: null });
}
