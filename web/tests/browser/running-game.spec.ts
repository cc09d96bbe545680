// A player who is away from the board still sees their game.

import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

test("every page shows the running clock, one tap from the board", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5", PHONE);
  const { page } = soldiers;
  const call = page.getByRole("link", { name: t3rminators.name }).filter({ hasText: "turn" });
  await page.goto("/settings");
  await expect(call).toContainText("Opponent’s turn");
  await t3rminators.send("d6-e5");
  await expect(call).toContainText(/Your turn \d:\d\d/);
  await expect(call).not.toHaveText(await call.textContent());
  await expectAccessible(page);

  for (const address of [
    "/?rules",
    "/learn/step",
    "/puzzles",
    "/analysis",
    "/local?opponent=person",
  ]) {
    await page.goto(address);
    await expect(call, address).toBeInViewport({ ratio: 1 });
  }
  await call.tap();
  await expect(soldiers.status).toHaveText("Your turn");
  await expect(call).toBeHidden();

  await page.getByRole("link", { name: "Lobby" }).tap();
  await expect(page.locator(".unfinished").first()).toContainText(/Your turn \d:\d\d/);
  await page.goto("/");
  await expect(page.locator(".home .unfinished").first()).toContainText(/Your turn \d:\d\d/);
  await expect(soldiers.link("Resume").first()).toBeInViewport({ ratio: 1 });
});

test("signing out during a game asks first", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5", PHONE);
  await soldiers.page.goto("/settings");
  await soldiers.button("Sign out").tap();
  await soldiers.button("Stay signed in").tap();
  expect((await soldiers.get("/me")).playing).toEqual([soldiers.gameId]);
  await soldiers.button("Sign out").tap();
  await soldiers.button("Sign out anyway").tap();
  await expect(soldiers.page).toHaveURL("/");
  await expect(soldiers.page.getByRole("alert")).toBeHidden();
});

test("a friend's call waits for the end of a game against a person", async ({ pair, visit }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  const friend = await visit("tara");
  const { id } = await soldiers.post("/invitations", {});
  await friend.page.goto(`/invite/${id}`);
  await friend.button("Accept and play").click();
  await expect.poll(async () => (await soldiers.get("/me")).invitation.friend).toBe("tara");

  const join = soldiers.page.getByRole("link", { name: "Join" });
  await soldiers.openGame();
  await soldiers.play("a5-b4");
  await expect(join).toBeHidden();
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await expect(join).toBeVisible();
});

test("a rematch offer reaches an opponent who has left the game's page", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  await soldiers.openGame();
  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await t3rminators.page.goto("/play");
  await soldiers.button("Rematch").click();
  await expect(soldiers.result).toContainText("Your opponent has left this page.");

  await expect(t3rminators.page.getByText(`${soldiers.name} wants a rematch`)).toBeVisible();
  await t3rminators.page.getByRole("link", { name: "Answer" }).click();
  await t3rminators.button("Accept").click();
  await expect(soldiers.page).not.toHaveURL(`/game/${soldiers.gameId}`);
});

test("with no network, a player's home still leads back to the running game", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.page.goto("/");
  const back = soldiers.link("Resume");
  await expect(back).toBeVisible();
  await soldiers.page.context().setOffline(true);
  await expect(soldiers.page.getByText("You are offline")).toBeVisible();
  await back.click();
  await expect(soldiers.page).toHaveURL(`/game/${soldiers.gameId}`);
});
