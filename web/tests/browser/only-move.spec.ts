import { expect } from "@playwright/test";
import { PHONE, test } from "./site";

test("chosen in Settings, the only move plays itself in a game on the server", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("c4-c5", PHONE);
  await soldiers.page.goto("/settings");
  await soldiers.page.getByText("The only move").tap();
  await expect(soldiers.page.getByRole("radio", { name: "I play it" })).toBeChecked();
  await soldiers.page.getByRole("radio", { name: "It plays itself" }).check();
  await soldiers.openGame();
  await t3rminators.send("c6xc4");
  await expect.poll(async () => (await soldiers.game()).moves.at(-1)).toBe("c3xc5");
  await soldiers.expectBoardAfter("c4-c5 c6xc4 c3xc5");
});

test("a visitor chooses it in the menu of a game for two, and it plays for both", async ({
  visit,
}) => {
  const both = await visit(null, PHONE);
  await both.page.goto("/local");
  await both.button("Start the game").tap();
  await both.button("Options").tap();
  await both.button("Play the only move for me").tap();
  await expect(both.button("Let me play the only move")).toBeVisible();
  await both.page.keyboard.press("Escape");
  await both.touch("c4", "c5");
  await both.expectBoardAfter("c4-c5 c6xc4 c3xc5");
});
