import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { pathOf } from "../../src/platform/rules/rules";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

/** What the first release with these games stored. Every later one must open it. */
const STORED =
  '{"format":1,"began":1798184000000,"opponent":"person","side":"soldiers","start":"",' +
  '"moves":["b4-a5","d6-e5"],"given":0,"minutes":10,' +
  '"clock":{"soldiers_ms":300000,"t3rminators_ms":590000,"move_ms":100000},' +
  '"outcome":null,"facing":true}';

async function store({ page }, text) {
  await page.goto("/robots.txt");
  await page.evaluate((value) => localStorage.setItem("guti.local-game", value), text);
}

test("two people play on one device, across a reload, to a result @journey", async ({ visit }) => {
  const both = await visit();
  const { page } = both;
  const play = (moves) => both.touch(...moves.split(" ").flatMap(pathOf));
  await page.goto(addresses.local);
  await expect(both.button("Start the game")).toBeVisible();
  await expectAccessible(page);
  await both.button("Start the game").click();
  await play("b4-a5 d6-e5 a5-b4");
  await expect(both.status).toHaveText("T3rminators to move");

  await page.goto(addresses.newLocal({ opponent: "person" }));
  await expect(both.button("Discard it and start anew")).toBeVisible();
  await both.button("Resume").click();
  await both.expectBoardAfter("b4-a5 d6-e5 a5-b4");
  await page.reload();
  await play("e5-d6 b4-a5 d6-e5 a5-b4 e5-d6");
  await both.button("Play it and lose").click();
  await expect(both.result).toContainText("The Soldiers won");
  await expectAccessible(page);

  const moves = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4 e5-d6";
  const review = both.result.getByRole("link", { name: "Review" });
  await expect(review).toHaveAttribute(
    "href",
    addresses.reviewOf({ moves, winner: "soldiers", reason: "repetition" }),
  );
  await both.button("Rematch").click();
  await both.expectBoardAfter("");
});

test("Zen plays on from a link's moves with no network, and their repetitions count", async ({
  visit,
}) => {
  const player = await visit(undefined, PHONE);
  const { page } = player;
  const moves = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4";
  await page.goto(addresses.newLocal({ opponent: "zen-calm", moves }));
  await expect(player.plate("Soldiers")).toContainText("Zen Calm computer");
  await player.play("e5-d6");
  await player.button("Choose another move").tap();
  await player.play("e5-d5");
  await expect(player.moveList).toHaveCount(9);

  await page.context().setOffline(true);
  await expect(player.status).toContainText("Your turn");
  await player.button("My moves").press("Enter");
  const [, from, to] = (await page.locator(".keys > p").textContent()).match(/(\w\d) to (\w\d)/);
  await page.getByLabel("Type a move").fill(`${from} ${to}`);
  await page.keyboard.press("Enter");
  while (await player.button("Back out").isVisible()) {
    await page.locator("[data-lit]").first().tap();
  }
  await expect(player.moveList).toHaveCount(11);
});

test("Zen Master finishes a set-up position, and the record keeps its start", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  const position = "3/3/5/2T2/5/2S2/5/3/3 s 0";
  await page.goto(addresses.newLocal({ opponent: "zen-master", position }));
  await player.play("c4-c5");
  await expect(player.result).toContainText("You lostThe last Soldier was captured.");
  await expect(player.plate("T3rminators").getByLabel("1 piece taken")).toBeVisible();

  const saved = page.waitForEvent("download");
  await player.button("Share").click();
  await player.button("Download the record").click();
  const record = readFileSync(await (await saved).path(), "utf8");
  for (const part of [`[FEN "${position}"]`, '[T3rminators "Zen Master"]', "1. c4-c5 c6xc4 0-1"]) {
    expect(record).toContain(part);
  }
});

test("a stored game opens, its clocks stand while the page is closed, and they can end it", async ({
  visit,
}) => {
  const both = await visit(undefined, PHONE);
  const { page } = both;
  const clock = both.plate("Soldiers").getByLabel("Time left in the game");
  await store(both, STORED);
  await page.clock.install();
  await page.goto(addresses.local);
  await both.expectBoardAfter("b4-a5 d6-e5");
  await expect(both.plate("T3rminators")).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  await page.clock.fastForward(30_000);
  await expect(clock).toHaveText(/^4:[0-3]/);

  await page.goto("/robots.txt");
  await page.clock.fastForward(3_600_000);
  await page.goto(addresses.local);
  await expect(clock).toHaveText(/^4:[0-3]/);
  await page.clock.fastForward(71_000);
  await expect(both.result).toContainText("The Soldiers took over 2 minutes for a move.");
});

test("a second tab follows the game, and never puts back an older one", async ({ visit }) => {
  const first = await visit();
  await store(first, STORED);
  await first.page.goto(addresses.local);
  const second = new first.constructor(await first.page.context().newPage());
  await second.page.goto(addresses.local);
  await second.touch("a5", "b4");
  await first.expectBoardAfter("b4-a5 d6-e5 a5-b4");
  await first.page.close();
  await second.page.reload();
  await second.expectBoardAfter("b4-a5 d6-e5 a5-b4");
});

test("a faulty link or a damaged game is named, and costs nothing", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  await store(player, STORED);
  for (const [line, cause] of [
    [{ moves: "c4-c5 a6-a5" }, "Move 2 in this link, a6-a5, cannot be played."],
    [{ position: "TTT/<b>" }, "The position in this link cannot be read."],
    [{ position: "3/3/5/5/5/2S2/5/3/3 t 0" }, "The game in this link is already over."],
  ]) {
    await page.goto(addresses.newLocal({ opponent: "person", ...line }));
    await expect(page.getByRole("alert")).toHaveText(cause);
  }
  await expect(player.button("Resume")).toBeVisible();

  const damaged = STORED.replace("d6-e5", "d6-d1");
  await store(player, damaged);
  await page.goto(addresses.newLocal({ opponent: "person" }));
  await expect(page.getByRole("alert")).toContainText("is damaged");
  expect(await page.evaluate(() => localStorage.getItem("guti.local-game"))).toBe(damaged);
  await player.button("Discard it and start anew").click();
  await player.expectBoardAfter("");
});

test("a link's minutes set the clocks, and a clock that there is not is named", async ({
  visit,
}) => {
  const player = await visit(undefined, PHONE);
  for (const opponent of ["person", "zen-calm"]) {
    await player.page.goto(`/local?opponent=${opponent}&minutes=30`);
    const clock = player.plate("T3rminators").getByLabel("Time left in the game");
    await expect(clock).toHaveText("30:00");
  }
  await player.page.goto("/local?opponent=person&minutes=7");
  await expect(player.page.getByRole("alert")).toContainText("not 10, 15, 30 or 60 minutes");
});

test("the review of a game on the device keeps its players, its result and the player's side", async ({
  visit,
}) => {
  const player = await visit(undefined, PHONE);
  const { page } = player;
  const resigned = { winner: "soldiers", reason: "resigned" };
  const game = {
    ...JSON.parse(STORED),
    opponent: "zen-calm",
    side: "t3rminators",
    outcome: resigned,
  };
  await store(player, JSON.stringify(game));
  await page.goto(addresses.local);
  await player.button("Look at it").tap();
  await player.link("Review").tap();
  await page.reload();

  async function expectKept() {
    await expect(page.locator(".study-heading")).toContainText("Zen Calm computer");
    await expect(page.locator(".study-panels")).toContainText("The T3rminators resigned.");
    expect(await player.bottomSide()).toBe("t3rminators");
  }
  await player.button("Latest position").tap();
  await expectKept();
  await player.link("Analyse").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Analysis board");
  await expectKept();
  await player.touch("a5", "b4");
  await expect(page.locator(".analysis-status > p").first()).toHaveText("T3rminators to move");
});
