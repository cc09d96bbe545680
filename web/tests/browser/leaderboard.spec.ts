import { expect } from "@playwright/test";
import { quietGame } from "../moves";
import { beat, test } from "./acquaintances";
import { expectAccessible } from "./axe";
import { PHONE } from "./site";

const LISTED = "tbody:not(.own-row)";

test("the leaderboard shows your row, skips nobody who rises, and keeps its place", async ({
  visit,
  absent,
}) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  const players = [mita];
  for (let count = 11; count < 32; count++) players.push(await absent(`player ${count}`));
  await absent("newcomer");
  for (let loser = 0; loser < 22; loser += 2) await beat(players[loser + 1], players[loser]);

  await page.goto("/leaderboard");
  const names = page.locator(`${LISTED} bdi`);
  await expect(names).toHaveCount(20);
  await expect(page.locator(".own-row")).toHaveText("12mita 0 won · 0 drawn · 1 lost997You");
  await expect(page.locator(".own-row")).toBeInViewport();
  await expectAccessible(page);

  // This player goes from the second page to the first, which has been read already.
  const shown = await names.allTextContents();
  const riser = players.find((player) => player !== mita && !shown.includes(player.name));
  await beat(riser, players[1]);
  const refusal = { status: 503, headers: { "retry-after": "300" }, json: { code: "busy" } };
  await page.route("**/leaderboards/rating?*", (route) => route.fulfill(refusal), { times: 1 });
  await mita.button("Show more").tap();
  await expect(page.getByRole("alert")).toContainText("The server is busy.");
  await mita.button("Try again").tap();
  await expect(names).toHaveCount(22);
  expect((await names.allTextContents()).sort()).toEqual(players.map(({ name }) => name));

  const added = page.locator(`${LISTED} a`).nth(20);
  await expect(added).toBeFocused();
  await added.tap();
  await expect(page.locator(".game-row")).toBeVisible();
  await page.goBack();
  await expect(added).toBeInViewport();
  await page.reload();
  await expect(added).toBeInViewport();

  await page.getByRole("searchbox").fill(riser.name);
  const row = `11${riser.name} 1 won · 0 drawn · 1 lost1003`;
  await expect(page.locator("tbody tr")).toHaveText([row]);
  await mita.button(`Challenge ${riser.name}`).tap();
  await expect(mita.button("Send the challenge")).toBeVisible();

  // A player whom the reader has blocked could only be refused.
  await page.goto("/learn");
  await expect(await page.request.put(`/api/v1/me/blocked/${players[5].name}`)).toBeOK();
  await page.goto("/leaderboard");
  await expect(mita.button(`Challenge ${players[3].name}`)).toBeVisible();
  await expect(names.getByText(players[5].name)).toBeVisible();
  await expect(mita.button(`Challenge ${players[5].name}`)).toHaveCount(0);
});

test("the week's table says what counts, and counts only that", async ({ visit, absent }) => {
  const mita = await visit("mita", { ...PHONE, timezoneId: "Asia/Dhaka" });
  const { page } = mita;
  const rafi = await absent("rafi");
  await page.goto("/leaderboard");
  await expect(page.getByText("You will be listed once you have played a person.")).toBeVisible();

  // An open page would be taken to the game.
  await page.goto("about:blank");
  await beat(mita, rafi);
  await page.goto("/leaderboard");
  await expect(page.locator("tbody .score")).toHaveText(["1006", "997"]);
  await mita.link("This week").tap();
  const { least_turns, games_per_opponent } = (await mita.get("/leaderboards/week")).week;
  await expect(page.locator(".table-rules")).toContainText(
    `lasts ${least_turns} turns or more, and only ${games_per_opponent} count against any one`,
  );
  await expect(page.locator(".table-rules")).toContainText(/anew on Monday,? 0?6:00/);
  await expect(page.getByText("None of your games counts yet this week.")).toBeVisible();
  await expectAccessible(page);

  await page.goto("about:blank");
  await beat(rafi, mita, quietGame().slice(0, least_turns));
  await page.goBack();
  await expect(page.locator("tbody tr")).toHaveText([
    "1rafi 1 won · 0 drawn · 0 lost6",
    "2mita 0 won · 0 drawn · 1 lost−3You",
  ]);
  await page.goBack();
  await expect(page.locator("tbody .score")).toHaveText(["1003", "1003"]);
});

test("the leaderboard's longest row fits a phone in Bengali", async ({ visit }) => {
  const { page } = await visit(undefined, { ...PHONE, locale: "bn" });
  const figures = { rank: 1234, points: 12988, wins: 3988, draws: 666, losses: 1388 };
  const json = { players: [{ name: "A very long name too", ...figures }], next: null };
  await page.route("**/leaderboards/rating?*", (route) => route.fulfill({ json }));
  await page.goto("/leaderboard");
  await expect(page.getByRole("rowheader")).toContainText("৩৯৮৮ জয়");
  const parts = page.locator("tbody").locator(".rank, small, .score, button");
  const edges = await parts.evaluateAll(async (all) => {
    await document.fonts.ready;
    return all.map((part) => {
      const text = new Range();
      text.selectNodeContents(part);
      return text.getBoundingClientRect().toJSON();
    });
  });
  const gaps = edges.slice(1).map(({ left }, index) => left - edges[index].right);
  expect(Math.min(...gaps)).toBeGreaterThan(5);
  expect(edges.at(-1).right).toBeLessThan(PHONE.viewport.width);
});
