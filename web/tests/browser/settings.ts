// The settings page's folded sections, as a player uses them.

export async function openSetting(visitor, title) {
  await visitor.press(visitor.page.locator("summary", { hasText: title }));
}
