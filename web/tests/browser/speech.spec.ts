import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { test } from "./site";

/** After these, b4 can go round three enemies either way, and d4 has a shorter chain. */
const FORK = "b4-a5 d6-c5 b3-b4 b6-b5";

/** The opponent has no page open, and the news of that comes in its own time. */
const lastSpoken = ({ page }) =>
  page.getByRole("log").locator("p").filter({ hasNotText: "is not connected" }).last();
const spoken = ({ page }) => page.getByRole("log");

async function strike({ page }, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the board is one tab stop, whose arrows follow the drawing and leave the moves alone", async ({
  pair,
}) => {
  const { t3rminators: player } = await pair("b4-a5 d6-e5 c4-c5");
  const { page } = player;
  await player.openGame();
  await expect(page.locator(".board [tabindex='0']")).toHaveCount(1);
  await expect(player.point("c6")).toHaveAccessibleName(
    "c6, T3rminator, must capture, jumping to c4",
  );

  // This player's own side is below, so down leads to rank 6 and left to file d.
  await player.point("c5").focus();
  await strike(player, "ArrowDown ArrowLeft");
  await expect(player.point("d6")).toBeFocused();
  await expect(player.status).toContainText("Your turn");
  await strike(player, "ArrowRight Enter");
  await expect(lastSpoken(player)).toHaveText("c6 picked. It can land on c4.");
  await strike(player, "Escape");
  await expect(page.locator("[aria-pressed]")).toHaveCount(0);
  await strike(player, "Space ArrowUp ArrowUp Enter");
  await player.expectStored("b4-a5 d6-e5 c4-c5 c6xc4");

  await strike(player, "Tab ArrowLeft");
  await expect(page.getByLabel("Type a move")).toBeFocused();
  await expect(player.status).toHaveText("Opponent’s turn");
  await expectAccessible(page);
  await strike(player, "Tab ArrowLeft");
  await expect(player.status).toHaveText("This is an earlier position.");
  await expect(lastSpoken(player)).toHaveText("Soldier steps from c4 to c5.");
});

test("a game is typed and heard, with every move, capture and result spoken", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-c5 b3-b4");
  const { page } = soldiers;
  const field = page.getByLabel("Type a move");
  async function type(text) {
    await field.fill(text);
    await field.press("Enter");
  }
  async function ask(question) {
    await soldiers.button(question).press("Enter");
  }
  await soldiers.openGame();
  await type("c4-b5");
  await expect(lastSpoken(soldiers)).toHaveText("It is not your turn.");

  await t3rminators.send("b6-b5");
  await expect(spoken(soldiers)).toContainText("T3rminator steps from b6 to b5.");
  const captures = "You must jump from b4 to b6 or d6; d4 to b6.";
  await expect(lastSpoken(soldiers)).toHaveText(captures);
  await type("e4-e5");
  await expect(lastSpoken(soldiers)).toHaveText(`That move is not allowed. ${captures}`);
  await ask("Position");
  await expect(lastSpoken(soldiers)).toContainText("T3rminators, 16 pieces: b5, c5, a6, c6, e6,");
  await ask("Clocks");
  await expect(lastSpoken(soldiers)).toHaveText(/^Soldiers: 1\d minutes.* for this move\. T3rmin/);

  await type("B4 × B6");
  await expect(lastSpoken(soldiers)).toHaveText(
    "Soldier jumps from b4 to b6, capturing b5. You must jump from b6 to d6.",
  );
  await type("d6 b4");
  await soldiers.expectStored(`${FORK} b4xb6xd6xb4`);
  const chain = "Soldier jumps from b4 to b6, then d6, then b4, capturing b5, c6, c5.";
  await expect(lastSpoken(soldiers)).toHaveText(chain);

  // The opponent's clock ticks, and nothing is said of it.
  const clock = soldiers.plate("T3rminators").getByLabel("Time left in the game");
  await expect(clock).not.toHaveText(await clock.textContent());
  await expect(lastSpoken(soldiers)).toHaveText(/^Soldier jumps|is not connected/);
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await expect(spoken(soldiers)).toContainText("Game over. The T3rminators resigned. You won!");
});

test("the player's side is told, and so is a move made while Options is open", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair();
  await t3rminators.openGame();
  await expect(t3rminators.page.getByRole("log")).toContainText("You play the T3rminators.");
  await t3rminators.button("Options").click();
  await soldiers.send("b4-a5");
  const spoken = t3rminators.page.getByRole("dialog").locator("[aria-live]");
  await expect(spoken).toContainText("Soldier steps from b4 to a5.");
});

test("the focus keeps its place through Resign, the end, Decline and closing the result", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  for (const player of [soldiers, t3rminators]) await player.openGame();
  await t3rminators.page.getByLabel("Type a move").focus();
  await soldiers.button("Resign").press("Enter");
  await soldiers.page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
  for (const player of [soldiers, t3rminators]) await expect(player.result).toBeFocused();

  await soldiers.button("Rematch").press("Enter");
  await t3rminators.button("Decline").press("Enter");
  await expect(t3rminators.button("Decline")).toBeHidden();
  await expect(t3rminators.result.locator(":focus")).toHaveCount(1);
  await t3rminators.button("Look at the board").press("Enter");
  await expect(t3rminators.page.locator(".arena")).toBeFocused();
});
