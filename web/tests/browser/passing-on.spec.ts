// Pictures, animations and embedded boards.

import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { noticeNetwork } from "./installed";
import { LONGEST_CHAIN, MOST_GIF_BYTES, playChain, saveAnimation } from "./long-chain";
import { recognise } from "./puzzle-file";
import { PHONE, test } from "./site";
import { solve } from "./solver";

/** Gives the text that has been drawn on any canvas. */
async function watchCanvas({ page }) {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  return () => page.evaluate(() => drawn);
}

async function embedCode(visitor) {
  await visitor.press(visitor.page.getByText("Put it on a website"));
  return visitor.page.getByLabel("Code to paste into your page").inputValue();
}

/** Opens a page with this HTML, and gives its frame. */
async function openBlog({ page }, html) {
  await page.route("/blog", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await page.goto("/blog");
  return page.locator("iframe").contentFrame();
}

test("a loser's picture has their own nickname, and nothing of the other guest's", async ({
  visit,
}) => {
  const [tuli, other] = [await visit(undefined, PHONE), await visit()];
  await tuli.post("/guests");
  await tuli.post("/me/nickname", { name: "Tuli" });
  await other.post("/guests");
  await other.post("/me/nickname", { name: "Secret" });
  await tuli.post("/seeks", { casual: true });
  const { game } = await other.post("/seeks", { casual: true });
  tuli.gameId = other.gameId = game.id;
  const [first, second] =
    game.soldiers.name === (await tuli.get("/me")).name ? [tuli, other] : [other, tuli];
  await first.send("b4-a5");
  await second.send("d6-e5");
  const drawn = await watchCanvas(tuli);
  await tuli.openGame();
  await tuli.resign();
  await tuli.button("Share").tap();
  await expect(tuli.button("Save")).toBeEnabled();
  expect(await drawn()).toEqual(expect.arrayContaining(["Good game!", "Tuli"]));
  expect((await drawn()).join()).not.toMatch(/Guest|Secret/);
  expect(await tuli.download(tuli.button("Download the record").last())).toContain("b4-a5");
  await expectAccessible(tuli.page);
});

test("the longest chain there can be makes a small GIF, whose code comes only then", async ({
  visit,
}) => {
  const player = await visit(undefined, PHONE);
  const scripts = [];
  player.page.on("request", (request) => scripts.push(request.url()));
  await playChain(player, LONGEST_CHAIN);
  expect(scripts.join()).not.toContain("/animation-");
  await player.page.getByLabel("Animation", { exact: true }).tap();
  const gif = await saveAnimation(player);
  expect(scripts.join()).toContain("/animation-");
  expect(gif.length).toBeLessThanOrEqual(MOST_GIF_BYTES);
  const frames = await player.page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const { frameCount } = decoder.tracks.selectedTrack;
    await decoder.decode({ frameIndex: frameCount - 1 });
    return frameCount;
  }, gif.toString("base64"));
  expect(frames).toBeGreaterThan(3 * 16);

  const frame = await openBlog(player, await embedCode(player));
  await expect(frame.getByRole("status")).toHaveText("The Soldiers won");
  await expect(frame.getByText("computer")).toBeVisible();
});

test("the daily puzzle is shared without its answer, and solved in a blog", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  const drawn = await watchCanvas(mita);
  await page.goto("/puzzles/daily");
  const { id, line } = await recognise(mita);
  await solve(mita, line);
  await mita.button("Share").tap();
  await expect(page.getByLabel("Link to send")).toHaveValue(new RegExp(`/puzzles/${id}$`));
  await expect(mita.button("Save")).toBeEnabled();
  expect(await drawn()).toEqual(
    expect.arrayContaining(["Solved at the first try!", "1-day streak"]),
  );

  await page.goto((await embedCode(mita)).match(/src="(.*?)"/)[1]);
  await solve(mita, line);
  await expectAccessible(page);
});

test("an embedded game is followed live, for nobody in particular", async ({ visit }) => {
  const [mita, robo] = [
    await visit("mita", { ...PHONE, serviceWorkers: "allow" }),
    await visit("robo"),
  ];
  const { page } = mita;
  await page.goto("/learn");
  await expect(page.getByRole("main")).toBeVisible();
  await noticeNetwork(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await robo.post("/me/bot");
  const { id } = await mita.post("/invitations", { to: "robo" });
  await mita.post(`/invitations/${id}/ready`);
  mita.gameId = robo.gameId = (await robo.post(`/invitations/${id}/ready`)).game;
  const [first, second] =
    (await mita.game()).soldiers.name === "mita" ? [mita, robo] : [robo, mita];
  await first.send("c4-c5");
  await page.evaluate(() => localStorage.setItem("guti.language", "hi"));

  await page.goto("about:blank");
  const asked = page.waitForRequest(/api\/v1\/games/);
  const opened = await page.goto(`/embed/game/${mita.gameId}?lang=en`);
  expect(opened.fromServiceWorker()).toBe(false);
  expect(await opened.request().allHeaders()).toHaveProperty("cookie");
  expect(await (await asked).allHeaders()).not.toHaveProperty("cookie");
  await expect(mita.status).toHaveText("T3rminators to move");
  await expect(page.locator(".embed-seat", { hasText: "robo" })).toContainText("computer");
  await second.send("c6xc4");
  await expect(page.getByText("15", { exact: true })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByText("16", { exact: true })).toHaveCount(2);
  await mita.button("Latest position").tap();
  await expect(page.getByText("15", { exact: true })).toBeVisible();
  await expect(page.getByRole("link")).toHaveAttribute("target", "_blank");
  await expectAccessible(page);
});

test("an embedded board fits any frame, and says what is wrong with its address", async ({
  visit,
}) => {
  const { page } = await visit();
  await page.goto("/embed/analysis?moves=c4-c5+c6xc4&turn=1&lang=bn");
  await expect(page.locator("html")).toHaveAttribute("lang", "bn");
  for (const [width, height] of [
    [200, 320],
    [300, 150],
    [400, 400],
    [1200, 500],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [".board", ".embed-site", ".embed-buttons"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  }
  for (const [address, fault] of [
    ["game/nothing", "There is no such game."],
    ["analysis?position=TTT/TTT+s+0", "A position has 9 ranks"],
    ["analysis?moves=c4-c5+c6-b5", "At turn 2"],
  ]) {
    await page.goto(`/embed/${address}`);
    await expect(page.getByRole("alert")).toContainText(fault);
  }
});
