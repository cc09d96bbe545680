import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { expectAccessible } from "./axe";
import { recognise } from "./puzzle-file";
import { PHONE, test } from "./site";
import { solve } from "./solver";
import { PASSWORD } from "./visitor";

async function invite(host) {
  await host.page.goto("/play");
  await host.chooseOption(10);
  await host.press(host.button("Invite a friend"));
  const link = await host.page.getByLabel("Link to send").inputValue();
  const route = `/invitations/${link.split("/").at(-1)}`;
  const expectReady = (ready) =>
    expect.poll(async () => (await host.get(route)).host_ready).toBe(ready);
  await expectReady(true);
  return { link, route, expectReady };
}

function expectWaiting({ page }) {
  return expect(page.getByRole("heading")).toHaveText("Try this puzzle until mita is here.");
}

/** Reads the code off a picture of it, as a camera would. */
async function scan(code) {
  const picture = [...(await code.screenshot())];
  const { pixels, width, height } = await code.evaluate(async (_, bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height)?.data;
}

test("two strangers meet by a link, with no account @journey", async ({ visit }) => {
  const [host, friend] = [await visit(), await visit()];
  const { link } = await invite(host);
  await friend.page.goto(link);
  await expect(friend.page.getByRole("heading")).toHaveText(/^Guest \d+ invites you to play$/);
  await expect(friend.page.getByText("Not rated")).toBeVisible();
  await expectAccessible(friend.page);
  await friend.button("Accept and play").click();
  for (const person of [host, friend]) await person.arriveAtGame();
  expect(friend.gameId).toBe(host.gameId);
  expect(await host.game()).toMatchObject({ minutes: 10, rated: false });

  await host.page.goBack();
  await expect(host.link("Resume")).toBeVisible();
});

test("the link can be shared, copied or scanned, and has a picture for chats", async ({
  visit,
}) => {
  const mita = await visit("mita", {
    ...PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const { page } = mita;
  await page.addInitScript(() => {
    navigator.share = async (data) => (window.shared = data);
  });
  const { link } = await invite(mita);
  expect(link).toBe(page.url());
  expect(await scan(page.getByRole("img", { name: "QR code of the link" }))).toBe(link);
  await mita.button("Share").tap();
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toBe(link);
  await mita.button("Copy").tap();
  await expect(mita.button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expectAccessible(page);

  await page.reload();
  const address = await page.locator("[property='og:image']").getAttribute("content");
  const png = await (await page.request.get(address)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("a host who is in another app is called back, and only then does the game start", async ({
  visit,
}) => {
  await visit("rafi");
  const [mita, rafi] = [await visit("mita", PHONE), await visit(undefined, PHONE)];
  const felt = await mita.fitSensors();
  const { link, route, expectReady } = await invite(mita);
  await mita.setHidden(true);
  await expectReady(false);

  await rafi.page.goto(link);
  await rafi.link("Sign in to play for points").tap();
  await expect(rafi.button("Sign in")).toBeVisible();
  await rafi.page.reload();
  await rafi.submit("Sign in", { Name: "rafi", Password: PASSWORD });
  await expect(rafi.page.getByText("Rated", { exact: true })).toBeVisible();
  await rafi.button("Accept and play").tap();
  await expectWaiting(rafi);
  await expect(mita.page).toHaveTitle("rafi is ready to play");
  expect(await felt("notes")).toBeGreaterThan(0);
  expect(await felt("vibrations")).toBe(1);
  expect((await mita.get(route)).game).toBeNull();

  await mita.setHidden(false);
  for (const person of [mita, rafi]) await person.arriveAtGame();
  expect(await mita.game()).toMatchObject({ id: rafi.gameId, rated: true });
  await expect(mita.page).not.toHaveTitle(/ready to play/);
  expect(await felt("vibrations"), "one more for the game, however its news came").toBe(2);
});

test("a host on another page is asked back, and no other game takes them away", async ({
  visit,
}) => {
  const [mita, rafi, late] = [await visit("mita"), await visit("rafi"), await visit()];
  const { link, route, expectReady } = await invite(mita);
  await mita.page.goBack();
  await expect(mita.button("Your invitation")).toBeVisible();
  await expectReady(false);

  await rafi.page.goto(link);
  await rafi.button("Accept and play").click();
  await expect(mita.page.getByText("rafi is ready to play")).toBeVisible();
  await expect(mita.page).toHaveURL("/play");
  await late.page.goto(link);
  await expect(late.page.getByRole("alert")).toContainText("Somebody else has accepted");

  // Only their own socket can tell the friend now.
  await rafi.page.route("**/ready", (request) => request.abort());
  await rafi.post(`${route}/ready`);
  await mita.page.getByRole("link", { name: "Join" }).click();
  for (const person of [mita, rafi]) await person.arriveAtGame();
  await late.wake();
  await late.link("See the game").click();
  await expect(late.page).toHaveURL(`/game/${mita.gameId}`);
});

test("a friend who waits is told when the invitation is withdrawn", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit()];
  const { link } = await invite(mita);
  await rafi.page.goto(link);
  await expect(rafi.button("Accept and play")).toBeVisible();
  await mita.button("Withdraw").click();
  await expect(mita.button("Invite a friend")).toBeVisible();
  await expect(rafi.page.getByRole("heading")).toHaveText(
    "No invitation is open at this link. Check that the link is whole, or ask for a new one.",
  );
  await expectAccessible(rafi.page);
});

test("an accepted invitation outlasts a reload", async ({ visit }) => {
  const [mita, friend] = [await visit("mita"), await visit()];
  const { id } = await mita.post("/invitations", {});
  await friend.page.goto(`/invite/${id}`);
  await friend.button("Accept and play").click();
  await expectWaiting(friend);
  await friend.page.reload();
  await expectWaiting(friend);
  await mita.page.goto(`/invite/${id}`);
  await friend.arriveAtGame();
});

test("other minutes than the open invitation's are asked about, and never ignored", async ({
  visit,
}) => {
  const mita = await visit("mita");
  const { link } = await invite(mita);
  async function chooseAgain(answer) {
    await mita.page.goto("/play");
    await mita.chooseOption(30);
    await mita.button("Your invitation").click();
    await mita.button(answer).click();
  }
  await chooseAgain("Keep 10 minutes");
  await expect(mita.page).toHaveURL(link);
  await chooseAgain("New link for 30 minutes");
  await expect(mita.page.getByText("30 minutes each")).toBeVisible();
});

test("a friend who has gone is no longer said to be ready", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const { id } = await mita.post("/invitations", {});
  await mita.page.goto("/learn");
  await expect(mita.page.getByRole("heading", { level: 1 })).toBeVisible();
  await rafi.post(`/invitations/${id}/ready`);
  await expect(mita.page.getByText("rafi is ready to play")).toBeVisible();
  await expect(mita.page.getByText("rafi is ready to play")).toBeHidden();
});

test("a host plays Zen meanwhile, and is called to the friend who is told of the wait", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  const { link, expectReady } = await invite(mita);
  await mita.button("Play Zen, the computer").tap();
  await mita.arriveAtZen();
  await expectReady(false);
  await rafi.page.goto(link);
  await rafi.button("Accept and play").click();
  await expectWaiting(rafi);
  await mita.page.getByRole("link", { name: "Join" }).tap();
  await rafi.arriveAtGame();
  await expect(mita.page).toHaveURL(`/game/${rafi.gameId}`);
  expect((await mita.zenGame()).outcome).toBeNull();
});

test("a challenge is for one player, who may decline it or accept the next", async ({ visit }) => {
  const [mita, rafi, other] = [await visit("mita"), await visit("rafi", PHONE), await visit()];
  const heading = ({ page }) => page.getByRole("heading", { level: 1 });
  async function challenge(rated, ...readers) {
    const { id } = await mita.post("/invitations", { to: "rafi", rated });
    for (const { page } of readers) await page.goto(`/invite/${id}`);
  }
  await challenge(false, mita, rafi, other);
  await expect(heading(mita)).toHaveText("You have challenged rafi");
  await expect(mita.page.getByLabel(/Link to send|QR code/)).toHaveCount(0);
  await expect(heading(other)).toHaveText("This challenge is from mita to rafi.");
  await expect(other.button("Accept and play")).toBeHidden();
  await expect(heading(rafi)).toHaveText("mita challenges you");
  await expect(rafi.page.getByText("Friendly, not rated")).toBeVisible();
  for (const { page } of [mita, rafi]) await expectAccessible(page);
  await rafi.button("Decline").tap();
  await expect(heading(rafi)).toHaveText("You have declined this challenge.");
  await expect(heading(mita)).toHaveText("rafi has declined your challenge.");

  await challenge(true, mita, rafi);
  await expect(rafi.page.getByText("Rated", { exact: true })).toBeVisible();
  await rafi.button("Accept and play").tap();
  for (const person of [mita, rafi]) await person.arriveAtGame();
  expect(await mita.game()).toMatchObject({ id: rafi.gameId, rated: true });
});

test("a bot is called a computer on either side of a challenge", async ({ visit }) => {
  const [mita, bot] = [await visit("mita"), await visit("robo")];
  await bot.post("/me/bot");
  for (const [host, to, title] of [
    [mita, "robo", "You have challenged robo (computer)"],
    [bot, "mita", "robo (computer) challenges you"],
  ]) {
    const { id } = await host.post("/invitations", { to });
    await mita.page.goto(`/invite/${id}`);
    await expect(mita.page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(mita.page.getByText("Friendly, not rated")).toBeVisible();
  }
});

test("a friend types the code that was read out, and solves a puzzle until the host is back", async ({
  visit,
}) => {
  const [mita, friend] = [await visit("mita", PHONE), await visit(undefined, PHONE)];
  const { expectReady } = await invite(mita);
  await expect(mita.page.locator(".read-out")).toContainText(/127.0.0.1:\d+\/join/);
  const code = await mita.page.locator(".read-out b").textContent();
  await mita.setHidden(true);
  await expectReady(false);

  await friend.page.goto("/join");
  await friend.submit("Go", { Code: "000 000" });
  await expect(friend.page.getByRole("alert")).toContainText("That code leads to nothing");
  await friend.submit("Go", { Code: code.replace(/\d/g, (digit) => "০১২৩৪৫৬৭৮৯"[digit]) });
  await friend.button("Accept and play").tap();
  await expectWaiting(friend);
  await solve(friend, (await recognise(friend)).line);
  await expectAccessible(friend.page);
  await friend.button("Next puzzle").tap();
  await expect(friend.button("Hint")).toBeVisible();

  await mita.setHidden(false);
  for (const person of [mita, friend]) await person.arriveAtGame();
});
