// What a player can do after one visit, when the network has gone.

import { expect } from "@playwright/test";
import { test } from "./installed";
import { followMenu } from "./menu";
import { PHONE } from "./site";
import { solve } from "./solver";

/** The page is closed, and the site opened afresh with nothing answering. */
async function restartOffline(visitor, door) {
  door.fate = () => "drop";
  await visitor.page.goto("about:blank");
  await visitor.page.goto("/");
}

test("Zen plays offline, and the game is kept across a restart and reviewed @journey", async ({
  install,
  door,
}) => {
  const player = await install("/");
  const { page } = player;
  await restartOffline(player, door);
  await player.button("Play now").first().click();
  await player.play("c4-c5");
  await expect(player.moveList).toHaveText(["c4-c5", "c6xc4"]);

  await restartOffline(player, door);
  await player.link("Resume").click();
  await player.expectBoardAfter("c4-c5 c6xc4");
  await player.button("Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await player.result.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("log")).toContainText("The review is ready.");
});

test("lessons, puzzles, analysis and two players work offline", async ({ install, door }) => {
  const player = await install("/", PHONE);
  const { page } = player;
  const header = page.getByRole("navigation", { name: "Site" });
  async function fromFrontPage(name) {
    await page.goto("/");
    await header.getByRole("link", { name }).tap();
  }
  await restartOffline(player, door);

  await followMenu(page, "Analysis board");
  await player.touch("c4", "c5");
  await expect(page.getByRole("list", { name: "Best lines" })).toContainText("c6xc4");

  await fromFrontPage("Learn");
  await player.link("Start learning").tap();
  await solve(player, ["c3-d4"]);

  await page.goto("/learn/drill-three-two");
  await player.button("Hint").tap();
  await expect(page.locator(".arrows > *").first()).toBeAttached();

  await fromFrontPage("Puzzles");
  await page.getByRole("link", { name: /^Easy/ }).tap();
  await player.button("Hint").tap();
  await expect(player.status).toContainText("Move the piece on");

  await fromFrontPage("Play");
  await followMenu(page, "My journey");
  await expect(page.locator(".badges li")).toHaveCount(20);
  await page.goBack();
  await player.button("Two players on one phone").tap();
  await player.link("Start the game").tap();
  await player.touch("c4", "c5", "c6", "c4");
  await player.expectBoardAfter("c4-c5 c6xc4");
});
