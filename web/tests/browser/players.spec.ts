import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

test("a profile pages through its games, and each can be stepped through", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("c4-c5 c6xc4", PHONE, ["মিতা", "Rafi Khan"]);
  const { page } = soldiers;
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  for (let count = 0; count < 20; count++) {
    const { id } = await soldiers.post("/games", { opponent: "zen-calm", side: "soldiers" });
    await soldiers.post(`/games/${id}/resign`);
  }

  await page.goto(`/player/${soldiers.name}`);
  await expect(page.locator(".profile dl")).toHaveText("Rating1006");
  await expect(page.locator(".profile tbody tr")).toHaveText(["People100", "Computers000"]);
  const rows = page.locator(".game-row");
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toContainText("Zen Calm computer");
  await soldiers.button("Show more").tap();
  await expect(rows).toHaveCount(21);
  await expect(soldiers.button("Show more")).toBeHidden();
  await expect(rows.last()).toContainText("+6Won");
  await expectAccessible(page);

  // The games that were called off have nothing to review.
  await expect(page.getByRole("link", { name: /^Review the game/ })).toHaveCount(1);
  const review = soldiers.link(`Review the game against ${t3rminators.name}`);
  await expect(review).toHaveAttribute("href", `/review/${soldiers.gameId}`);
  const records = await soldiers.download(soldiers.link("Download all"));
  expect(records.match(/\[Variant /g)).toHaveLength(21);
  expect(records).toContain("1. c4-c5 c6xc4");

  await rows.last().tap();
  await soldiers.expectBoardAfter("c4-c5 c6xc4");
  await soldiers.button("First position").tap();
  await soldiers.expectBoardAfter("");
  await soldiers.button("Next move").tap();
  await soldiers.expectBoardAfter("c4-c5");
  await soldiers.button("Moves").tap();
  await soldiers.button("c6xc4").tap();
  await soldiers.expectBoardAfter("c4-c5 c6xc4");
  await page.keyboard.press("ArrowLeft");
  await soldiers.expectBoardAfter("c4-c5");
});

test("the rating graph is read game by game, from the first rating on", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("c4-c5 c6xc4");
  const { page } = soldiers;
  await page.goto(`/player/${soldiers.name}`);
  await expect(page.getByText("The graph begins with the first rated game.")).toBeVisible();

  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await page.reload();
  await expect(
    page.getByRole("img", { name: "1 rated game. Lowest 997, highest 1000." }),
  ).toBeVisible();
  await expect(soldiers.link(/^997 on /)).toHaveAttribute("href", `/game/${t3rminators.gameId}`);
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "1000 at the start");
});

test("live games are listed, people first, and follow the play", async ({ visit, pair }) => {
  const viewer = await visit(undefined, PHONE);
  const { page } = viewer;
  await page.goto("/");
  await viewer.link(/^Watch/).tap();
  await expect(page.getByText("Nobody is playing right now")).toBeVisible();
  await expectAccessible(page);

  const { soldiers, t3rminators } = await pair("c4-c5");
  await soldiers.post("/games", { opponent: "zen-calm", side: "soldiers" });
  await viewer.wake();
  const games = page.getByRole("main").getByRole("listitem");
  await expect(games).toContainText([t3rminators.name, "Zen Calm computer"]);
  await expectAccessible(page);

  await t3rminators.send("c6xc4");
  await expect(games.first()).toContainText("2 turns");
  await expect(games.first().locator(".piece:not(.taken) .soldiers")).toHaveCount(15);
  await games.first().tap();
  await viewer.expectBoardAfter("c4-c5 c6xc4");
});

test("an address that leads nowhere says so", async ({ visit }) => {
  const { page } = await visit();
  const missing = {
    "/game/k3Vd9xQa": "game",
    "/player/nobody": "player",
    "/player/%E0": "page",
    "/x": "page",
  };
  for (const [address, thing] of Object.entries(missing)) {
    await page.goto(address);
    await expect(page.getByRole("heading")).toHaveText(`There is no such ${thing}.`);
  }
  await expectAccessible(page);
});

test("the server knows every address of the client, and answers 404 to others", async ({
  request,
}) => {
  for (const address of Object.values(addresses)) {
    const path = typeof address === "string" ? address : address("মিতা 2");
    expect((await request.get(path)).status(), path).toBe(200);
  }
  expect((await request.get("/x")).status()).toBe(404);
});
