import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

async function playNow(visitor) {
  await visitor.page.goto("/");
  await expect(visitor.page.getByText("if you can capture, you must.").first()).toBeInViewport();
  await visitor.press(visitor.button("Play now").first());
}

test("one tap starts a game with Zen and makes no guest, and signing up keeps it @journey", async ({
  visit,
}) => {
  const mita = await visit();
  const { page } = mita;
  await playNow(mita);
  await mita.arriveAtZen();
  await expect(mita.plate("T3rminators")).toContainText("Zen Chick computer");
  await mita.play("c4-c5");
  await expect(mita.moveList).toHaveCount(2);
  expect((await mita.get("/session")).me).toBeNull();

  await page.goto("/");
  await expect(page.locator(".unfinished")).toContainText("Zen Chick computer");
  await mita.link("The rules on one page").click();
  await mita.button("Play now").first().click();
  await expect(mita.moveList).toHaveCount(2);

  await page.goto("/play");
  await followMenu(page, "Sign up");
  await mita.claim();
  await mita.join("mita");
  await mita.link("Resume").click();
  await mita.expectBoardAfter("c4-c5 c6xc4");
  await expect(mita.status).toContainText("Your turn");
});

test("a guest is told that their games stay behind, and signs in all the same", async ({
  visit,
}) => {
  await visit("rafi");
  const guest = await visit(undefined, PHONE);
  const { page } = guest;
  const { name } = await guest.post("/guests");
  await page.goto(`/player/${encodeURIComponent(name)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Guest \d+ ?$/);
  await guest.link("Create account").tap();
  await guest.link("I already have an account").tap();
  await expect(page.getByText("against people as a guest stay behind")).toBeVisible();
  await expectAccessible(page);
  await guest.submit("Sign in", { Name: "rafi", Password: PASSWORD });
  await expect(page).toHaveURL("/player/rafi");
});

test("a stranger sees every way to play on one small screen", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  await mita.page.goto("/play");
  const ways = ["Play now", "Find an opponent", "Invite a friend", "Two players on one phone"];
  const others = [mita.stop("Zen Master"), mita.link("Try it in the lessons")];
  for (const way of [...ways.map((name) => mita.button(name)), ...others]) {
    await expect(way).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(mita.page);
  await mita.chooseOption(30);
  await mita.playLevel("Zen Chick", "T3rminators");
  await mita.arriveAtZen();
  expect(await mita.zenGame()).toMatchObject({ minutes: 30, side: "t3rminators" });
});

test("in Bengali and Hindi too, the last way to play is on the first screen", async ({ visit }) => {
  const { page } = await visit(undefined, PHONE);
  for (const language of ["bn", "hi"]) {
    await page.goto(`/play?lang=${language}`);
    await expect(page.locator(".signs-of-life")).not.toBeEmpty();
    await page.evaluate(() => document.fonts.ready);
    for (const last of [".house-rule a", ".ways-with-friends"]) {
      await expect(page.locator(last), language).toBeInViewport({ ratio: 1 });
    }
  }
});

test("without the server, play goes on on the device", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  await page.route("**/api/**", (route) => route.abort());
  await playNow(mita);
  await expect(page).toHaveURL(/\/local/);
  await mita.play("c4-c5");
  await expect(mita.moveList).toHaveCount(2);

  await page.goto("/play");
  await expect(mita.button("Find an opponent")).toBeDisabled();
  await expect(mita.button("Invite a friend")).toBeDisabled();
  await expect(mita.button("Two players on one phone")).toBeVisible();
  await page.unrouteAll();
  await expect(mita.button("Invite a friend")).toBeEnabled();
  await mita.link("Resume").tap();
  await expect(mita.moveList).toHaveCount(2);
});

test("a server that never answers does not hold up the first game", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  await mita.page.route("**/api/**", () => {});
  await playNow(mita);
  await mita.play("c4-c5");
  await expect(mita.moveList).toHaveCount(2);
});
