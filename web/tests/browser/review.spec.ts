// Reviewing a game: from the server, from an address, and from a record.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { expectAccessible } from "./axe";
import { BINARY } from "./binary";
import { PHONE, test } from "./site";
import { answerWrongly, solve } from "./solver";

/** The Soldiers go wrong on the eleventh turn, and the T3rminators on the eighteenth. */
const GAME =
  "b4-c5 d6xb4 a3xc5 e6-e5 e4xe6 e7xe5 b3-b4 e5-e6 d4-e4 b6xd4 c3xe5xe7 a6-a5 a4xa6 a7xa5xc3xc5 " +
  "d3-d4 b7-b6 c2-c3 c6-d6 d4-d5 c5xe5 e4xe6xc6xa6";
/** The Soldiers' first, fourth and sixth moves each lose a piece. */
const ROUT =
  "a4-a5 a6xa4 a3xa5 b6-c5 d4xb6 c6xa6xa4 b4-c5 d6xb4xd4 e4xc4 c7-d6 c4-b4 a4xc4 c3xc5 d6xb4";
const ENDING = { position: "3/3/5/2T2/5/2S2/2S2/1S1/3 s 38", moves: "c4-b4 c6-c7" };

const remark = (page) => page.locator(".remark");
const graph = (page) => page.getByRole("slider", { name: "Who was ahead" });
const asked = (page) => page.locator(".moment .asked");
const ready = (page) => expect(page.getByRole("log")).toContainText("The review is ready.");

/** Passes over the moments of a game that has some. */
async function openFullReview(page) {
  await expect(asked(page)).toBeVisible();
  await page.getByRole("button", { name: "Full review" }).click();
  await ready(page);
}

/** Presses a button that plays a line, and waits for a capture of so many pieces in it. */
function watchCapture(player, button, pieces) {
  const isShown = (count) => document.querySelectorAll(".board .cross").length === count;
  return Promise.all([player.page.waitForFunction(isShown, pieces), player.button(button).tap()]);
}

function analysed(moves, ...flags) {
  return JSON.parse(execFileSync(BINARY, ["analyse", "-", "--json", ...flags], { input: moves }));
}

function upload(page, buffer) {
  return page.getByLabel("Choose a file").setInputFiles({ name: "a.pdn", mimeType: "", buffer });
}

test("a review opens on three moments to play again, and a reload loses nothing", async ({
  visit,
}) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const moves = ROUT.split(" ");
  const { turns, moments } = analysed(ROUT, "--side", "soldiers");
  expect(moments.toSorted((one, other) => one - other)).toEqual([0, 6, 10]);
  await page.goto(addresses.reviewOf({ moves: ROUT, t3rminators: "Zen Calm" }));

  for (const [index, turn] of moments.entries()) {
    await expect(asked(page)).toContainText(`The Soldiers played ${moves[turn]}.`);
    await expect(asked(page)).toContainText(`${index + 1}/3`);
    await expect(player.status).toHaveText("Find a better move.");
    if (turn === 0) {
      await expect(asked(page)).toContainText(/This let the T3rminators give .5 and win two/);
      await expectAccessible(page);
      await player.touch(...turns[0].best.moves[0].split("-"));
      await expect(player.status).toHaveText("Well done!");
    } else if (turn === 6) {
      await watchCapture(player, "Watch again", 2);
      await player.button("Show me").tap();
      await expect(player.status).toHaveText("This is the solution.");
    } else {
      await page.route(/engine-.*\.wasm/, (route) => route.abort());
      await page.reload();
      await expect(asked(page)).toContainText(`${index + 1}/3`);
      await page.unroute(/engine-.*\.wasm/);
      await page.reload();
    }
    await page.locator(".ways-on button").last().tap();
  }
  await ready(page);
  const signs = await page
    .locator(".moves li")
    .evaluateAll((all) =>
      all.map((move) => move.querySelector(".mark-sign")?.classList[1] ?? null),
    );
  expect(signs).toEqual(turns.map(({ mark }) => mark));
  await player.button(/^b6-c5/).tap();
  await expect(remark(page)).toContainText("Good move: b6-c5");
});

test("a moment's board offers a screen reader no move while it shows another position", async ({
  visit,
}) => {
  const player = await visit();
  const { page } = player;
  await page.goto(addresses.reviewOf({ moves: ROUT, t3rminators: "Zen Calm" }));
  await expect(player.point("b4")).toHaveAccessibleName(/can step/);
  const namesAtCapture = () =>
    document.querySelector(".board .cross") &&
    [...document.querySelectorAll("[data-point]")].map((point) => point.ariaLabel).join();
  const [names] = await Promise.all([
    page.waitForFunction(namesAtCapture),
    player.button("Watch again").click(),
  ]);
  expect(await names.jsonValue()).not.toContain("can step");
});

test("a missed shot gets a clue, and is named only once it has been found", async ({ visit }) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const position = "TTT/3/5/2TT1/5/SSS2/2S2/1S1/3 s 0";
  await page.goto(addresses.reviewOf({ position, moves: "c2-c1" }));
  await expect(asked(page)).toContainText("played c2-c1. Giving a piece away wins more back.");
  await expect(asked(page)).not.toContainText("c5");
  await player.button("Show me").tap();
  await expect(asked(page)).toContainText("Giving c5 would have won two.");
});

test("a game with no mistakes opens on the full review, which says so", async ({ visit }) => {
  const { page } = await visit();
  await page.goto(addresses.reviewOf({ moves: "b4-a5 d6-e5" }));
  await expect(remark(page)).toHaveText(/Soldiers\s*No mistakes.*T3rminators\s*No mistakes/);
  await expect(page.getByRole("button", { name: "Key moments" })).toBeDisabled();
});

test("a player reviews their game, finds the mistakes and tries one again @journey", async ({
  pair,
}) => {
  const { soldiers: player, t3rminators } = await pair(GAME);
  const { page } = player;
  await page.goto(addresses.review(player.gameId));
  await expect(page.getByRole("heading")).toHaveText("This game is still being played.");

  await t3rminators.post(`/games/${player.gameId}/resign`);
  await page.reload();
  await expect(asked(page)).toContainText("You played c3xe5xe7.");
  await openFullReview(page);
  await expect(remark(page)).toContainText(`${player.name} 1 mistake`);

  // The command line's review must find the same.
  const turns = [...analysed(GAME).turns.entries()];
  expect(turns.filter(([, turn]) => turn.change).map(([index]) => index)).toEqual([10, 17]);
  for (const [index, { move, best, mark }] of turns.slice(0, 18)) {
    if (mark !== "mistake" && mark !== "slip") continue;
    await player.button("Next mistake").click();
    await expect(graph(page)).toHaveValue(String(index));
    const name = mark === "slip" ? "Slip" : "Mistake";
    await expect(remark(page)).toContainText(`${name}: ${move} ${best.moves[0]} was better.`);
    await expect(page.locator(".arrows .better").first()).toBeAttached();
  }
  await expect(remark(page)).toContainText("The T3rminators go from winning to losing.");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Try it again from here" }).click();
  // It is the opponent's mistake, and the player keeps their own side.
  await expect(player.plate("T3rminators")).toContainText("Zen Master");
  await expect(player.moveList).toHaveCount(18);
  await expect(player.moveList.nth(16)).toHaveText(GAME.split(" ")[16]);
  await expect(player.status).toContainText("Your turn");
  await page.goBack();
  await expect(graph(page)).toHaveValue("17");

  await graph(page).press("End");
  await expect(remark(page)).toContainText("The T3rminators resigned.");
  await graph(page).press("ArrowLeft");
  await expect(remark(page)).toContainText("The Soldiers are ahead.");
});

test("a player is told why a move was a mistake, and solves it as a puzzle", async ({ visit }) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  // A friend's link is the same, but for the game being on this device.
  await page.goto(addresses.reviewOf({ moves: GAME, t3rminators: "Zen Calm" }));
  await openFullReview(page);
  const outcome = { winner: "t3rminators", reason: "resigned" };
  const setUp = {
    format: 1,
    began: 1,
    opponent: "zen-calm",
    side: "soldiers",
    start: "",
    given: 0,
  };
  const games = [{ ...setUp, moves: GAME.split(" "), minutes: null, clock: null, outcome }];
  await page.evaluate(
    (text) => localStorage.setItem("guti.finished-games", text),
    JSON.stringify({ format: 1, games }),
  );
  expect(await page.evaluate(() => localStorage.getItem("guti.mistakes"))).toBeNull();
  await page.reload();
  await expect(player.link("Practise your mistakes")).toBeVisible();
  await player.button(/^c3xe5xe7/).tap();
  await expect(remark(page)).toContainText("This let the T3rminators give a5 and win three.");
  await watchCapture(player, "Watch c3xe5xe7 a6-a5 a4xa6 a7xa5xc3xc5", 3);
  const better = (await page.locator(".remark .better").textContent()).split(" ")[0];

  await page.goto(addresses.puzzles);
  await player.link("Your mistakes 0 of 1 solved").tap();
  await expect(page.getByText("In your game you played c3xe5xe7.")).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator("[data-punishes=true]")).toBeVisible();
  await answerWrongly(player, "c3xe5xe7", "", GAME.split(" ").slice(0, 13));
  await expect(player.status).toHaveText("That lets them capture. Try another move.");
  await solve(player, [better]);
  await player.link("More puzzles").tap();
  await expect(player.link("Your mistakes 1 of 1 solved")).toBeVisible();
});

test("the graph takes a touch, and a failed fetch of the engine is tried again", async ({
  visit,
}) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.route(/engine-.*\.wasm/, (route) => route.abort(), { times: 1 });
  await page.goto(addresses.reviewOf({ moves: GAME }));
  await expect(page.getByRole("alert")).toHaveText("The engine could not be loaded.");
  await player.button("Try again").tap();
  await openFullReview(page);
  await expectAccessible(page);

  const dot = await page.locator(".dot.mistake").first().boundingBox();
  await page.touchscreen.tap(dot.x + dot.width, dot.y);
  await expect(remark(page)).toContainText("Mistake: c3xe5xe7");
  expect(fetched.filter((url) => /\.table|portable/.test(url))).toEqual([]);
});

test("a review under way shows its progress, and the game can be stepped through", async ({
  visit,
}) => {
  const { page } = await visit();
  // The worker is kept waiting after 11 of the game's 22 positions.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    let asked = 0;
    Worker.prototype.postMessage = function (question) {
      const send = () => postMessage.call(this, question);
      if (question.name && asked++ === 11) window.goOn = send;
      else send();
    };
  });
  await page.goto(addresses.reviewOf({ moves: GAME }));
  await expect(asked(page)).toBeVisible();
  await page.getByRole("button", { name: "Full review" }).click();
  await expect(page.getByRole("progressbar")).toHaveText("Reviewing… 50%");
  // A forced move is no moment, so it is among the last to be reviewed.
  await graph(page).fill("19");
  await expect(remark(page)).toHaveText("This position is still to be reviewed.");
  await page.evaluate(() => window.goOn());
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(remark(page)).toHaveText("The Soldiers are ahead.");
});

test("an ending gets the tables' verdict, and is reviewed without them too", async ({ visit }) => {
  const { page } = await visit();
  await page.route("**/*.table", (route) => route.abort(), { times: 1 });
  await page.goto(addresses.reviewOf(ENDING));
  await openFullReview(page);
  await page.getByRole("button", { name: "Next mistake" }).click();
  await expect(remark(page)).toContainText("The Soldiers let a win get away.");
  await expect(remark(page)).toContainText("The endgame tables could not be fetched.");

  const tables = [];
  page.on("request", (request) => tables.push(...(request.url().match(/\dv\d(?=-.*table)/) ?? [])));
  await page.reload();
  await ready(page);
  await page.getByRole("button", { name: "Next mistake" }).click();
  await expect(remark(page)).toContainText("Endgame tables: the Soldiers win with best play.");
  await page.keyboard.press("ArrowRight");
  await expect(remark(page)).toContainText("Endgame tables: a draw, unless a side is shut in");
  expect(tables.sort()).toEqual(["1v1", "1v2", "1v3", "2v1", "3v1"]);
});

test("a record is pasted or uploaded as people save it", async ({ visit }) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const box = page.getByLabel("Or paste the record");
  await page.goto(addresses.records);

  await box.fill("Club night\n\n১. C4–C5\na6-a5");
  await player.button("Review").tap();
  await expect(page.getByRole("alert")).toHaveText(
    "Line 4: a6-a5 is not legal: a capture is open, and capturing is compulsory.",
  );
  await box.fill("Club night\n\n১. C4–C5\nC6×C4");
  await player.button("Review").tap();
  await expect(page).toHaveURL(addresses.reviewOf({ moves: "c4-c5 c6xc4" }));

  await page.goBack();
  await upload(page, Buffer.alloc(2 ** 20, " "));
  await expect(page.getByRole("alert")).toContainText("no moves");
  await upload(page, Buffer.alloc(2 ** 20 + 1, " "));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
  await box.fill("");
  await player.button("Review").tap();
  await expect(page.getByRole("alert")).toContainText("no moves");
  // The limit is in bytes, and a Bengali digit has three.
  await box.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "১".repeat(2 ** 19));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.getByRole("alert")).toContainText("over 1 MB");

  const file = "\ufeff1. c4-c5 *\r\n\r\n[Soldiers “<img src=x>মিতা”]\r\n1. b4-a5 d6-e5 1-0\r\n";
  await upload(page, Buffer.from(file, "utf16le"));
  await expect(page.getByRole("heading", { name: "2 games" })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("link", { name: "The Soldiers won · 2 turns" }).tap();
  await expect(page).toHaveURL(/moves=b4-a5\+d6-e5&/);
  await expect(page.locator(".study-heading")).toContainText("<img src=x>মিতা");
});

test("an uploaded record keeps its games, players and results across a reload and Back", async ({
  visit,
}) => {
  const player = await visit("René", PHONE);
  const { page } = player;
  const games = [
    ...Array(30).fill("1. b4-a5 *"),
    '[White "rafi"]\n[Black "René"]\n[Termination "time forfeit"]\n1. c4-c5 c6xc4 2. c3xc5 0-2',
    '[FEN "3/3/5/2T2/5/2S2/5/3/3 s 0"]\n1. c4-c5 c6xc4 1-0',
  ];
  await page.goto(addresses.records);
  await upload(page, Buffer.from(games.join("\n"), "latin1"));
  await player.button("Show more").tap();
  await expect(player.link(/René/)).toBeFocused();
  await page.reload();
  const warning = "The record says “The Soldiers won”, but the board decides otherwise.";
  await player.link(new RegExp(warning)).tap();
  await openFullReview(page);
  await expect(page.locator(".review-comment")).toContainText(warning);

  await page.goBack();
  await expect(player.link(/René/)).toBeInViewport();
  await player.link(/René/).tap();
  await page.reload();
  await expect(page.locator(".study-heading")).toContainText(/rafi.*René/);
  await expect.poll(() => player.bottomSide()).toBe("t3rminators");
  await player.button("Latest position").tap();
  await expect(remark(page)).toContainText("The Soldiers ran out of time.");
  await player.button("Flip").tap();
  await page.reload();
  await expect(remark(page)).toContainText("The Soldiers ran out of time.");
  expect(await player.bottomSide()).toBe("soldiers");
});

test("the tally and a mistake in the first move can both be reached, and no button moves", async ({
  visit,
}) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const next = player.button("Next mistake");
  await page.goto(addresses.reviewOf({ ...ENDING, side: "t3rminators" }));
  await openFullReview(page);
  await expect(remark(page)).toContainText("Soldiers 1 mistake");
  const before = await next.boundingBox();
  await next.tap();
  await expect(remark(page)).toContainText("Mistake: c4-b4");
  await expect.poll(() => next.boundingBox()).toEqual(before);
  await expect(player.link("Try it as the Soldiers")).toHaveAttribute("href", /side=soldiers/);
  await player.button("Summary").tap();
  await expect(remark(page)).toContainText("Soldiers 1 mistake");
});
