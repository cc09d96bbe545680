import { expect } from "@playwright/test";
import { addresses } from "../../src/shell/addresses";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

test("refusals are worded, either spelling signs in, and signing out ends it", async ({
  visit,
}) => {
  await visit("Mita");
  const visitor = await visit(undefined, PHONE);
  const { page } = visitor;
  async function submit(button, name, password) {
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Password").fill(password);
    await visitor.button(button).tap();
  }

  await page.goto("/sign-up");
  await submit("Create account", "mita", PASSWORD);
  await expect(page.getByRole("alert")).toHaveText("That name is taken. Try another.");
  await submit("Create account", "<b>rafi</b>", PASSWORD);
  await expect(page.getByRole("alert")).toContainText("A name has letters and digits");
  await submit("Create account", "rafi", "short");
  await expect(page.getByRole("alert")).toHaveText("A password needs 8 to 128 characters.");

  await page.getByRole("link", { name: "I already have an account" }).tap();
  await submit("Sign in", "mita", "not the password");
  await expect(page.getByRole("alert")).toHaveText("That name and password don’t match.");
  await submit("Sign in", "mita ", PASSWORD);
  await expect(page).toHaveURL("/play");
  await followMenu(page, "Profile");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mita");

  await visitor.button("Sign out").tap();
  await page.getByRole("button", { name: "Menu" }).tap();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect((await visitor.get("/me")).code).toBe("not-signed-in");
});

test("a profile pages through its games, and each can be stepped through", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("c4-c5 c6xc4", PHONE, ["মিতা", "Rafi Khan"]);
  const { page } = soldiers;
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  for (let count = 0; count < 20; count++) {
    const { id } = await soldiers.post("/games", { opponent: "zen-calm", side: "soldiers" });
    await soldiers.post(`/games/${id}/resign`);
  }

  await page.goto(`/player/${soldiers.name}`);
  await expect(page.locator(".profile dl")).toHaveText("Rating1006Wins1Draws0Losses0");
  const rows = page.locator(".game-row");
  await expect(rows).toHaveCount(20);
  await expect(rows.first()).toContainText("Zen Calm computer");
  await soldiers.button("Show more").tap();
  await expect(rows).toHaveCount(21);
  await expect(soldiers.button("Show more")).toBeHidden();
  await expect(rows.last()).toContainText("+6Won");

  await rows.last().tap();
  await soldiers.expectBoardAfter("c4-c5 c6xc4");
  await soldiers.button("First position").tap();
  await soldiers.expectBoardAfter("");
  await soldiers.button("Next move").tap();
  await soldiers.expectBoardAfter("c4-c5");
  await soldiers.button("c6xc4").tap();
  await soldiers.expectBoardAfter("c4-c5 c6xc4");
  await page.keyboard.press("ArrowLeft");
  await soldiers.expectBoardAfter("c4-c5");
});

test("the leaderboard is paged, and a page that fails can be asked for again", async ({
  visit,
  request,
}) => {
  const names = Array.from({ length: 22 }, (_, index) => `player ${index + 10}`);
  for (const name of names)
    await request.post("/api/v1/accounts", { data: { name, password: PASSWORD } });
  const visitor = await visit(undefined, PHONE);
  const { page } = visitor;
  await page.goto("/leaderboard");
  await expect(page.getByRole("rowheader")).toHaveCount(20);

  await page.route("**/leaderboard?*", (route) => route.abort(), { times: 1 });
  await visitor.button("Show more").tap();
  await expect(page.getByRole("alert")).toContainText("can’t be reached");
  await visitor.button("Try again").tap();
  await expect(page.getByRole("rowheader")).toHaveCount(22);
  expect((await page.locator("tbody bdi").allTextContents()).sort()).toEqual(names);

  await page.getByRole("link", { name: "player 12" }).tap();
  await expect(page.getByText("No games yet.")).toBeVisible();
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
