// The analysis board, and the engine behind it.

import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

const lines = (page) => page.getByRole("list", { name: "Best lines" }).getByRole("button");
const moves = (page) => page.locator(".move-tree button");

async function expectRecord(page, movetext) {
  await page.getByRole("button", { name: "More" }).press("Enter");
  await page.getByRole("button", { name: "Copy or download the record" }).press("Enter");
  const text = await page.getByRole("textbox", { name: "Record" }).inputValue();
  expect(text.split("\n\n").at(-1).trim().replace(/\s+/g, " ")).toBe(movetext);
  await page.keyboard.press("Escape");
}

test("keys and the right button make a tree, which outlasts its tab", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto(addresses.analysisOf({ moves: "c4-c5 c6xc4", turn: "0" }));
  await page.getByRole("switch", { name: "Engine" }).click();
  await player.touch("b4", "a5");
  await expect(moves(page)).toHaveCount(3);
  await press("2", "c");
  await expect(page.getByRole("textbox", { name: "Comment" })).toBeFocused();
  await page.keyboard.type("jk {f} http://a.example");
  await expectAccessible(page);
  await press("Escape");
  await expect(page.locator(".analysis-comment")).toHaveText("jk {f} http://a.example");
  await expect(page.locator(".study-panels a")).toHaveCount(0);

  const [from, to] = [await player.centreOf("a3"), await player.centreOf("c5")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(to.x, to.y);
  await page.mouse.up({ button: "right" });
  // The board keeps its own arrow keys while the pen has the focus there.
  await press("s", "ArrowRight", "Enter", "Enter", "Escape", "Delete");
  await expect(moves(page)).toHaveCount(2);
  await player.button("Undo").click();
  await press("p");
  await expect(moves(page).first()).toHaveText("b4-a5?");

  const reopened = await page.context().newPage();
  await page.close();
  await reopened.goto(addresses.analysis);
  await expect(reopened.locator(".drawn-shapes g")).toHaveCount(2);
  await expect(reopened.getByRole("switch", { name: "Engine" })).not.toBeChecked();
  const notes = "{jk &#123;f&#125; http://a.example} {[%cal Ga3c5]} {[%csl Gd5]}";
  await expectRecord(reopened, `1. b4-a5? ${notes} (1. c4-c5 c6xc4) *`);
  await reopened.getByRole("button", { name: "More" }).press("Enter");
  await reopened.getByRole("button", { name: "New board" }).press("Enter");
  await expect(moves(reopened)).toHaveCount(0);
  await reopened.goBack();
  await expect(moves(reopened)).toHaveCount(3);
});

test("a game after a broken one reaches the board with its notes, and is drawn on by touch", async ({
  visit,
}) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const chat = "[01/01, 8:15 pm] Mita: 1. c4-c5 {ভালো} (1. b4-a5)\n[01/01, 8:16 pm] Rafi: c6xc4";
  await page.goto(addresses.records);
  await page.getByLabel("Or paste the record").fill(`1. c4-c3 *\n${chat}`);
  await player.button("Review").tap();
  await expect(page.getByRole("alert")).toContainText("Game 1 is left out. Line 1: c4-c3");
  await player.button("Open with its notes").tap();
  await player.button("Draw arrows and circles").tap();
  await page.getByRole("radio", { name: "Red" }).tap();
  await player.touch("c4", "c5");
  await expect(page.locator(".drawn-shapes g:not(.in-hand)")).toHaveCount(1);
  await expectAccessible(page);
  await page.reload();
  await expectRecord(page, "{[%cal Rc4c5]} 1. c4-c5 {ভালো} (1. b4-a5) 1... c6xc4 *");
});

test("a player tries moves, takes another way, and plays it out @journey", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  await page.goto(addresses.analysis);
  await expect(lines(page)).toHaveCount(3);
  await expect(page.getByText("The game is level.")).toBeVisible();
  await expect(page.locator(".arrow")).toHaveCount(1);

  await player.touch("c4", "c5");
  await expect(page).toHaveURL(addresses.analysisOf({ moves: "c4-c5" }));
  await lines(page).filter({ hasText: "c6xc4" }).click();
  await player.expectBoardAfter("c4-c5 c6xc4");

  await player.button("First position").click();
  await player.touch("b4", "a5");
  await expect(page).toHaveURL(addresses.analysisOf({ moves: "b4-a5" }));
  await expectAccessible(page);
  await moves(page).filter({ hasText: "c4-c5" }).click();
  await player.button("Flip").click();
  await expect(page).toHaveURL("/analysis?moves=c4-c5+c6xc4&turn=1&side=t3rminators");

  await page.reload();
  await player.expectBoardAfter("c4-c5");
  expect((await player.centreOf("c9")).y).toBeGreaterThan((await player.centreOf("c1")).y);
  await player.button("Play").click();
  await page.getByRole("link", { name: "Zen Calm" }).click();
  await player.play("c6xc4");
  await expect(player.moveList).toContainText(["c4-c5", "c6xc4", "x"]);
});

test("a position is set up by touch or as text, and shared", async ({ visit }) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const text = page.getByLabel("Position as text");
  const choose = (group, name) => page.getByRole("group", { name: group }).getByLabel(name).tap();
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await page.goto(addresses.analysis);
  await expect(page.locator(".book-moves button").first()).toBeInViewport({ ratio: 1 });
  await expect(lines(page).first()).toBeInViewport({ ratio: 1 });
  await player.button("Set up").tap();

  await player.touch("c5");
  await expect(page.getByRole("alert")).toContainText("The Soldiers have 17 pieces");
  await text.fill("3/3/5/2T3/5/5/5/3/3 s 0");
  await expect(page.getByRole("alert")).toHaveText("Rank 6 must add up to 5 points.");
  await expectAccessible(page);
  await player.button("Clear").tap();
  await player.touch("c3", "c4", "a1", "a1");
  await player.button("Analyse").tap();
  await expect(page.getByRole("alert")).toHaveText("Each side needs at least one piece.");
  await choose("Place", "T3rminators");
  await player.touch("c7");
  await choose("To move", "T3rminators");
  const position = "3/3/2T2/5/5/2S2/2S2/3/3 t 0";
  await expect(text).toHaveValue(position);

  await player.button("Analyse").tap();
  await expect(page.getByText("Endgame tables: the Soldiers win")).toBeVisible();
  await player.button("Share").tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(page.url());
  await expect(page).toHaveURL(addresses.analysisOf({ position }));
  await page.goBack();
  await player.expectBoardAfter("");
});

test("Set up outlasts a reload, and Back returns from it to the board", async ({ visit }) => {
  const player = await visit(null, PHONE);
  const { page } = player;
  const text = page.getByLabel("Position as text");
  await page.goto(addresses.analysisOf({ moves: "c4-c5" }));
  await player.doubleTap(player.button("Set up"));
  await player.expectBoardAfter("c4-c5");
  await player.button("Cancel").tap();
  await expect(page).toHaveURL(addresses.analysisOf({ moves: "c4-c5" }));

  await player.button("Set up").tap();
  await player.button("Clear").tap();
  await player.touch("c3");
  await expect(page).toHaveURL((url) => /^3.3.5.5.5.5.2S2/.test(url.searchParams.get("setup")));
  await page.goBack();
  await player.expectBoardAfter("c4-c5");
  await page.goForward();
  await expect(text).toHaveValue("3/3/5/5/5/5/2S2/3/3 t 0");
  await page.reload();
  await expect(text).toHaveValue("3/3/5/5/5/5/2S2/3/3 t 0");
  await player.button("Cancel").tap();
  await player.expectBoardAfter("c4-c5");
});

test("with no share sheet, the link is shown, and opens the same board for a friend", async ({
  visit,
}) => {
  const [player, friend] = [await visit(), await visit()];
  const { page } = player;
  await page.addInitScript(() => (navigator.share = undefined));
  await page.route("**/v1/site", (route) =>
    route.fulfill({ json: { local_address: "school.test" } }),
  );
  await page.goto(addresses.analysisOf({ moves: "c4-c5 c6xc4" }));
  await player.button("Previous move").click();
  await player.expectBoardAfter("c4-c5");
  await player.button("Share").click();
  const link = page.getByRole("textbox", { name: "Link to this position" });
  await expect(link, "not the laptop's own name for itself").toHaveValue(/^http:..school.test:/);
  await friend.page.goto(await link.inputValue());
  await friend.expectBoardAfter("c4-c5");
  await expectAccessible(page);
});

test("a damaged address names its fault, and offers what can be read", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  await page.goto("/analysis?position=TTT/TTT+s+0");
  await expect(page.getByText("A position has 9 ranks split by “/”, not 2.")).toBeVisible();
  await page.goto("/analysis?moves=c4-c5+c6xc4+c3x");
  await expect(page.getByText("At turn 3: “c3x” is not a move")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Open the moves before that" }).click();
  await player.expectBoardAfter("c4-c5 c6xc4");
});

test("there is no engine until the player's live game ends", async ({ pair }) => {
  const { soldiers: player, t3rminators } = await pair("c4-c5 c6xc4");
  const { page } = player;
  const noHelp = page.getByText("No engine help while you are in a live game.");
  await page.goto(addresses.reviewOf({ moves: "c4-c5 c6xc4" }));
  await expect(noHelp).toBeVisible();
  await page.goto(addresses.analysis);
  await expect(noHelp).toBeVisible();
  await expect(player.button("Play")).toBeDisabled();
  expect(page.workers()).toEqual([]);

  await t3rminators.post(`/games/${player.gameId}/resign`);
  await expect(lines(page)).toHaveCount(3);
});

test("a browser without SIMD gets the portable engine, and a lost worker is replaced", async ({
  visit,
}) => {
  const player = await visit();
  const { page } = player;
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.route("**/worker-*.js", (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForResponse(/engine-portable/), page.goto(addresses.analysis)]);
  await player.button("Try again").click();
  await expect(lines(page)).toHaveCount(3);
});

test("a search that would not end soon is abandoned for the next position", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  // The first search is given work for minutes.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      if (question.args && !window.searching) question.args[3] = window.searching = 4e9;
      postMessage.call(this, question);
    };
  });
  await page.goto(addresses.analysis);
  await page.waitForFunction(() => window.searching);
  await player.touch("c4", "c5");
  await expect(lines(page)).toContainText(["c6xc4"]);
  await expect.poll(() => page.workers().length).toBe(1);
});
