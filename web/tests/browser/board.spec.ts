import { expect } from "@playwright/test";
import { PHONE, test } from "./site";

/** After these, b4 can go round three enemies either way, and d4 has a shorter chain. */
const FORK = "b4-a5 d6-c5 b3-b4 b6-b5";

/** Slides a finger from point to point along `path`, and ends with `ending`. */
async function slide(player, path, ending) {
  const places = await Promise.all(path.split(" ").map((point) => player.centreOf(point)));
  const screen = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", places[0]);
  for (const [index, end] of places.slice(1).entries()) {
    const start = places[index];
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", {
        x: start.x + (end.x - start.x) * part,
        y: start.y + (end.y - start.y) * part,
      });
    }
  }
  await expect(player.page.locator(".piece.dragged")).toHaveCount(1);
  await touch(ending);
  await expect(player.page.locator(".piece.dragged")).toHaveCount(0);
}

test("a finger drags the piece and not the page", async ({ pair }) => {
  const { soldiers } = await pair("", PHONE);
  await soldiers.openGame();
  await slide(soldiers, "c4 c5", "touchEnd");
  await soldiers.expectStored("c4-c5");
  const view = await soldiers.page.evaluate(() => [visualViewport.pageTop, visualViewport.scale]);
  expect(view).toEqual([0, 1]);
});

test("one drag through a whole chain plays it", async ({ pair }) => {
  const { soldiers } = await pair(FORK, PHONE);
  await soldiers.openGame();
  await slide(soldiers, "b4 d6 b6 b4", "touchEnd");
  await soldiers.expectStored(`${FORK} b4xd6xb6xb4`);
});

test("a mouse drags a chain a jump at a time, and a drop elsewhere does nothing", async ({
  pair,
}) => {
  const { soldiers } = await pair(FORK);
  await soldiers.openGame();
  for (const [from, to] of [
    ["d4", "e5"],
    ["d4", "b6"],
    ["b6", "d6"],
  ]) {
    await soldiers.point(from).dragTo(soldiers.point(to));
  }
  await soldiers.expectStored(`${FORK} d4xb6xd6`);
});

test("a touch that the phone cancels is never sent", async ({ pair }) => {
  const { soldiers } = await pair("", PHONE);
  const posts = soldiers.watchPosts();
  await soldiers.openGame();
  await slide(soldiers, "c4 c5", "touchCancel");
  await soldiers.play("a4-a5");
  await soldiers.expectStored("a4-a5");
  expect(posts).toEqual(["0 a4-a5"]);
});

test("only captures are lit, and touching another piece points to them and says why", async ({
  pair,
}) => {
  const { soldiers } = await pair(FORK, PHONE);
  await soldiers.openGame();
  await soldiers.expectLit("b4", "d4", "b6", "d6");
  await soldiers.touch("e4");
  await expect(soldiers.status).toHaveText("Capturing is compulsory. Use a glowing piece.");
  await expect(soldiers.page.locator(".light.around.nudged")).toHaveCount(2);
  await soldiers.touch("d4");
  await soldiers.expectLit("b6");
});

test("a chain goes jump by jump, can be backed out of, and is sent only when whole", async ({
  pair,
}) => {
  const { soldiers } = await pair(FORK, PHONE);
  const posts = soldiers.watchPosts();
  await soldiers.openGame();
  await soldiers.touch("b4", "b6", "d6");
  await soldiers.expectLit("b4");
  await expect(soldiers.point("c6")).toHaveAccessibleName("c6, empty");

  await soldiers.touch("e4", "e5");
  await expect(soldiers.status).toHaveText("The chain must go on with the same piece.");
  await soldiers.button("Back out").tap();
  await soldiers.expectBoardAfter(FORK);

  await soldiers.play("b4xd6xb6xb4");
  await soldiers.expectStored(`${FORK} b4xd6xb6xb4`);
  await expect(soldiers.button("Back out")).toBeHidden();
  expect(posts).toEqual(["4 b4xd6xb6xb4"]);
});

test("the opponent's chain is shown jump by jump, and stays marked", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair(FORK);
  await t3rminators.openGame();
  await t3rminators.page.evaluate(() => {
    window.counts = new Set();
    const note = () => counts.add(document.querySelectorAll("[data-piece=t3rminators]").length);
    new MutationObserver(note).observe(document.body, { attributes: true, subtree: true });
    note();
  });
  await soldiers.send("b4xb6xd6xb4");
  await t3rminators.expectBoardAfter(`${FORK} b4xb6xd6xb4`);
  expect(await t3rminators.page.evaluate(() => [...counts])).toEqual([16, 15, 14, 13]);
  await expect(t3rminators.page.locator(".trail")).toHaveAttribute("points", "1,-1 1,1 -1,1 1,-1");
  await expect(t3rminators.plate("Soldiers").getByLabel("3 pieces taken")).toBeVisible();
});

test("nothing is sent from an earlier position, nor later from what was touched there", async ({
  pair,
}) => {
  const played = "b4-a5 d6-e5";
  const { soldiers } = await pair(played, PHONE);
  const posts = soldiers.watchPosts();
  await soldiers.openGame();
  await soldiers.touch("c4");
  await soldiers.button("Moves").tap();
  await soldiers.button("First position").tap();
  await soldiers.expectBoardAfter("");
  await expect(soldiers.status).toHaveText("This is an earlier position.");
  await soldiers.touch("c5", "c4", "c5", "c4");

  await soldiers.button("Back to the game").tap();
  await soldiers.expectBoardAfter(played);
  await soldiers.touch("c5");
  await soldiers.play("a5-b4");
  await soldiers.expectStored(`${played} a5-b4`);
  expect(posts).toEqual(["2 a5-b4"]);
});

test("the board has its full size from the first time that it is laid out", async ({ pair }) => {
  const { soldiers } = await pair(FORK, PHONE);
  await soldiers.page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      window.firstHeight ??= document.querySelector(".board")?.clientHeight;
    });
    observer.observe(document, { subtree: true, childList: true });
  });
  await soldiers.openGame();
  expect(await soldiers.page.evaluate(() => window.firstHeight)).toBeGreaterThan(400);
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [640, 360],
  [768, 1024],
  [1440, 900],
]) {
  test(`the game fits ${width}×${height} without scrolling`, async ({ pair }) => {
    const names = ["W".repeat(20), "M".repeat(20)];
    const { soldiers } = await pair(FORK, { ...PHONE, viewport: { width, height } }, names);
    const { page } = soldiers;
    await soldiers.openGame();
    await expect(page.getByRole("timer")).toHaveCount(3);
    const parts = page.locator(".board, .plate, .player-name, [role=timer], .status, .draw-count");
    for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.999 });
    const size = await page
      .locator("html")
      .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(size).toEqual([width, height]);
    if (height > width)
      expect((await soldiers.point("c5").boundingBox()).width).toBeGreaterThan(54);
  });
}
