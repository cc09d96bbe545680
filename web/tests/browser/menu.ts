// The header's menu and language switch, as a player uses them.

/** Follows a link that a phone keeps in the menu. */
export async function followMenu(page, name) {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("dialog").getByRole("link", { name, exact: true }).click();
}
