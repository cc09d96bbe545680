// Zen's levels, and the home of a player who returns.

import { expect } from "@playwright/test";
import { RECORD_NAMES } from "../../src/platform/api/levels";
import { replay, START } from "../../src/platform/rules/rules";
import { greediestMove, mostGenerousMove } from "../moves";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

function winningMoves() {
  const moves = [];
  while (!replay(moves).outcome) {
    moves.push(moves.length % 2 ? mostGenerousMove(moves) : greediestMove(moves));
  }
  return moves;
}

function keepOnDevice(page, moves, outcome) {
  const game = { format: 1, began: 1, opponent: "zen-calm", side: "soldiers", start: START, moves };
  const saved = JSON.stringify({ ...game, given: 0, minutes: null, clock: null, outcome });
  return page.evaluate((text) => localStorage.setItem("guti.local-game", text), saved);
}

test("any of the server's levels can be played, and three losses bring an easier one", async ({
  visit,
}) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  const { levels } = await mita.get("/zen");
  expect(levels.map(({ code, name }) => [code, name])).toEqual(Object.entries(RECORD_NAMES));

  await page.goto("/play");
  await expect(page.locator(".level-map li")).toHaveCount(levels.length);
  for (const { name } of levels) await expect(mita.stop(name)).toBeEnabled();
  await expect(page.locator(".level-map .badge")).toHaveText(["All are computers"]);
  await mita.stop("Zen Fox").tap();
  await expect(page.getByRole("dialog")).toContainText("Win with 8 or more pieces left");
  await expectAccessible(page);
  await mita.button("Play the computer").tap();

  async function loseToFox() {
    await expect(mita.plate("T3rminators")).toContainText("Zen Fox computer");
    await mita.play("c4-c5");
    await expect(mita.moveList).toHaveCount(2);
    await mita.resign();
    await expect(mita.result).toContainText("You lost");
  }
  for (const _ of [1, 2]) {
    await loseToFox();
    await page.reload();
    await mita.button("Show the result").tap();
    await expect(mita.button("Rematch")).toBeVisible();
    await expect(mita.result).not.toContainText("easier");
    await mita.button("Rematch").tap();
  }
  await loseToFox();
  await mita.button("Try an easier level Zen Chick computer").tap();
  await expect(mita.plate("T3rminators")).toContainText("Zen Chick computer");
});

test("a win on the device leads to the next level, at once and from home", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  const moves = winningMoves();
  const last = moves.pop();
  await page.goto("/");
  await keepOnDevice(page, moves, null);
  await page.reload();
  await mita.link("Resume").tap();
  await mita.play(last);
  await mita.button("Next level Zen Deer computer").tap();
  await expect(mita.plate("T3rminators")).toContainText("Zen Deer computer");

  await page.goto("/?lang=bn");
  await page.getByRole("button", { name: /^Zen Calm/ }).tap();
  await expect(page.getByRole("dialog")).toContainText("আপনার জয় ১");
  await mita.button("বন্ধ করুন").tap();
  await mita.button("এখনই খেলুন").tap();
  await expect(mita.plate("টার্মিনেটর")).toContainText("Zen হরিণ কম্পিউটার");
});

test("a player's home has their rivals, and the front page never shows first", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", PHONE);
  const { page } = soldiers;
  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(soldiers.name);
  await expect(soldiers.link(t3rminators.name)).toHaveAttribute(
    "href",
    `/player/${t3rminators.name}`,
  );
  await expectAccessible(page);

  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(soldiers.link("Daily puzzle")).toBeVisible();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(soldiers.name);
  await expect(page.getByText("Recent rivals")).toBeHidden();
  await soldiers.link("The rules on one page").tap();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();

  await page.route(/\/index-.*\.js$/, () => {});
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.locator("#app")).toBeEmpty();
});

test("at home, Play now keeps a seek and takes the chosen minutes, and its game is counted", async ({
  visit,
}) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  await page.goto("/play");
  await mita.chooseOption(30);
  await mita.button("Find an opponent").tap();
  await expect(page.getByText("Looking for an opponent…").first()).toBeVisible();
  await page.getByRole("banner").getByRole("link").first().tap();
  await mita.button("Play now").tap();
  await mita.play("c4-c5");
  await expect(mita.moveList).toHaveCount(2);
  expect((await mita.get("/me")).seek).toMatchObject({ minutes: 30 });
  expect((await mita.zenGame()).minutes).toBe(30);

  await mita.resign();
  const counted = async () => (await mita.get("/me/progress")).parts.ladder?.games;
  await expect.poll(counted).toMatchObject([{ level: "zen-chick", result: "loss" }]);
});

test("a win from before the ladder counts, and the lobby follows progress that comes late", async ({
  visit,
}) => {
  const [laptop, phone] = [await visit("mita"), await visit(undefined, PHONE)];
  await phone.post("/sign-in", { name: "mita", password: PASSWORD });
  await phone.page.goto("/play");
  await expect(phone.stop("Zen Chick")).toHaveAttribute("aria-current", "step");

  const moves = winningMoves();
  await laptop.page.goto("/play");
  await keepOnDevice(laptop.page, moves, replay(moves).outcome);
  await laptop.page.goto("/");
  await expect(laptop.button("Play now")).toContainText("Zen Deer");
  await expect.poll(async () => (await phone.get("/me/progress")).parts).toHaveProperty("ladder");
  await phone.wake();
  await expect(phone.stop("Zen Deer")).toHaveAttribute("aria-current", "step");
  await expect(phone.stop("Zen Calm")).toHaveAccessibleName(/[1-3] stars?$/);
});
