import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

async function greet(player, name) {
  await player.button("Send a greeting").tap();
  await player.button(name).tap();
}

test("a reaction is shown and spoken until greetings are muted, and only players can send one", async ({
  pair,
  visit,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", PHONE);
  const watcher = Object.assign(await visit(), { gameId: soldiers.gameId });
  const heard = soldiers.page.getByRole("log");
  for (const person of [soldiers, t3rminators, watcher]) await person.openGame();
  await expect(soldiers.plate("T3rminators")).toContainText("connected");
  await expect(soldiers.button("Send a greeting")).toBeInViewport({ ratio: 1 });
  await expect(watcher.button("Send a greeting")).toHaveCount(0);

  await greet(t3rminators, "Applause");
  await expect(soldiers.plate("T3rminators").getByLabel("Applause")).toHaveText("👏");
  await expect(heard).toContainText(`${t3rminators.name} reacts: Applause`);

  await soldiers.button("Send a greeting").tap();
  await expectAccessible(soldiers.page);
  await soldiers.button("Mute greetings").tap();
  await greet(t3rminators, "Sad");
  await expect(t3rminators.plate("T3rminators")).toContainText("😢");
  // Their own greeting comes back after the other, so by then that one has been passed over.
  await soldiers.button("Thanks!").tap();
  await expect(heard).toContainText(`${soldiers.name} says: Thanks!`);
  await expect(heard).not.toContainText("Sad");
  const [name, bubble] = await Promise.all(
    [".player-name", ".bubble"].map((part) =>
      soldiers.plate("Soldiers").locator(part).boundingBox(),
    ),
  );
  expect(bubble.y, "the bubble is under the name").toBeGreaterThan(name.y + name.height - 2);
});

test("an opponent's profile is reached during the game, and they are followed from its menu", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", PHONE);
  const followed = async () =>
    (await soldiers.get("/me/following")).players.map(({ name }) => name);
  await soldiers.openGame();
  await soldiers.button("Options").tap();
  await soldiers.link("Opponent’s profile").tap();
  await expect(soldiers.page).toHaveURL(`/player/${t3rminators.name}`);

  await soldiers.openGame();
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await soldiers.button("Options").tap();
  await soldiers.button("Follow").tap();
  await expect(soldiers.button("Following")).toBeVisible();
  expect(await followed()).toEqual([t3rminators.name]);
  await expectAccessible(soldiers.page);

  await soldiers.page.reload();
  await soldiers.button("Options").tap();
  await soldiers.button("Following").tap();
  await expect(soldiers.button("Follow")).toBeVisible();
  expect(await followed()).toEqual([]);
});

test("a blocked player is turned down gently, with no alarm and no word of a block", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", PHONE);
  const { page, result } = soldiers;
  await expect(await t3rminators.page.request.put(`/api/v1/me/blocked/${soldiers.name}`)).toBeOK();
  await soldiers.openGame();
  await greet(soldiers, "Smile");
  await expect(page.getByRole("dialog")).toContainText("Greetings are off in this game.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await soldiers.button("Close").tap();

  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await soldiers.button("Rematch").tap();
  await expect(result).toContainText("No rematch this time.");
  await soldiers.button("Options").tap();
  await soldiers.button("Follow").tap();
  await expect(page.getByRole("dialog")).toContainText("You can’t follow this player just now.");
  await expect(page.getByRole("log")).toContainText("You can’t follow this player just now.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
