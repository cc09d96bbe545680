// Zen on the device, for a child who is often interrupted.

import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

async function openAgainstZen(visitor) {
  await visitor.page.goto("/local?opponent=zen-chick&minutes=10");
  await visitor.play("c4-c5");
  await expect(visitor.moveList).toHaveCount(2);
}

test("no time passes while a game is out of view or paused, and a reload changes nothing", async ({
  visit,
}) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  const clock = mita.plate("Soldiers").getByLabel("Time left in the game");
  await page.clock.install();
  await openAgainstZen(mita);
  await mita.setHidden(true);
  await page.clock.fastForward(600_000);
  await mita.setHidden(false);

  await mita.button("Pause the clocks").tap();
  await page.reload();
  await expect(mita.status).toContainText("Paused");
  await expectAccessible(page);
  await page.clock.fastForward(600_000);
  await expect(clock).toHaveText(/^(9|10):/);
  await mita.expectBoardAfter("c4-c5 c6xc4");

  await mita.button("Start the clocks").tap();
  await page.clock.fastForward(121_000);
  await expect(mita.result).toContainText("The Soldiers took over 2 minutes for a move.");
});

test("a game for two, with no clock, does not replace the one against Zen", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  await openAgainstZen(mita);
  await page.goto("/play");
  await mita.button("Two players on one phone").tap();
  await page.getByRole("radio", { name: "No clock" }).tap();
  await mita.link("Start the game").tap();
  await mita.touch("b4", "a5");
  await expect(page.getByRole("timer")).toHaveCount(0);

  await page.goto("/");
  await expect(page.locator(".unfinished")).toContainText(["Zen Chick computer", "Two players"]);
  await mita.link("Resume").first().tap();
  await page.reload();
  await mita.expectBoardAfter("c4-c5 c6xc4");
});

test("a finished game waits for the signal, joins the history once, and can be reviewed anywhere", async ({
  visit,
}) => {
  const [phone, laptop] = [await visit("mita", PHONE), await visit()];
  const { page } = phone;
  await page.route("**/me/games", (route) => route.abort());
  await openAgainstZen(phone);
  await phone.resign();
  await page.goto("/");
  await followMenu(page, "Games on this device");
  await expect(page.locator(".own-games")).toContainText(
    /Zen Chick computer.*Not yet in your history/,
  );
  await expectAccessible(page);

  await page.unrouteAll();
  await phone.loseAnswer("**/me/games");
  await expect(page.getByText("Not yet in your history")).toBeHidden();
  expect((await phone.get("/me/games")).games).toMatchObject([{ reason: "resigned", minutes: 10 }]);

  await laptop.post("/sign-in", { name: "mita", password: PASSWORD });
  await laptop.page.goto("/player/mita");
  await laptop.page.locator(".own-games a").click();
  await expect(laptop.page.locator(".study-heading")).toContainText("Zen Chick computer");
  await expect(laptop.moveList).toHaveCount(2);
});

test("a game from the history is reviewed as its player's own, and its link as anybody's", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await mita.post("/me/games", {
    key: "from-a-phone",
    owner: (await mita.get("/me")).id,
    opponent: "zen-chick",
    side: "soldiers",
    moves: "a4-a5 a6xa4 a3xa5 d6-c5 b4xd6 e7xc5 c3-b4 c5xa3xc3xe5".split(" "),
    played_at: new Date().toISOString(),
    winner: "t3rminators",
    reason: "resigned",
  });
  await mita.page.goto("/player/mita");
  await expect(mita.page.getByText("No online games yet.")).toBeVisible();
  await mita.page.locator(".own-games a").click();
  await expect(mita.page.getByText("You played c3-b4.")).toBeVisible();
  await rafi.page.goto(mita.page.url());
  await expect(rafi.page.getByText("The Soldiers played c3-b4.")).toBeVisible();
});
