import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";

const life = (visitor) => visitor.page.locator(".signs-of-life");

async function startSeeking(visitor) {
  await visitor.page.goto("/play");
  await visitor.press(visitor.button("Find an opponent"));
  await visitor.expectSeek({ minutes: 15 });
}

async function expectNobodyWaitingFor(latecomer) {
  expect(await latecomer.post("/seeks", {})).toEqual({ game: null });
  expect((await latecomer.get("/me")).seek.found).toBeFalsy();
}

test("the lobby counts who is online, playing and seeking, and says so when nobody is", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  async function expectLife(text) {
    await expect(async () => {
      await rafi.wake();
      await expect(life(rafi)).toHaveText(text, { timeout: 1000 });
    }).toPass({ timeout: 15_000 });
  }
  await rafi.page.goto("/play");
  await expectLife(/no other player is online/);
  await rafi.post("/games", { opponent: "zen-calm", side: "soldiers" });
  await startSeeking(mita);
  await expectLife("2 online · 1 playing · 1 looking for a game");
  await mita.button("Cancel").click();
  await expect(mita.button("Find an opponent")).toBeVisible();
  await expectLife("2 online · 1 playing");
});

test("a search takes any clock and any player, until the options narrow it", async ({ visit }) => {
  const mita = await visit("mita", PHONE);
  await startSeeking(mita);
  await mita.expectSeek({ any_clock: true, casual: true, ask_first: false });
  await expect(mita.page.getByRole("radio", { name: /^30/ })).toBeHidden();
  for (const option of [30, "this clock only", "rated games only"]) await mita.chooseOption(option);
  await mita.expectSeek({ minutes: 30, any_clock: false, casual: false });
  await expectAccessible(mita.page);

  await mita.button("Cancel").tap();
  await mita.expectSeek(null);
  await mita.page.goto("/");
  await expect(mita.button("Find an opponent")).toContainText("for 30 minutes each. Rated:");
  await mita.button("Find an opponent").tap();
  await mita.expectSeek({ minutes: 30, any_clock: false, casual: false });
});

test("a pairing is heard and felt on any page, and the screen stays awake to the end", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  const felt = await mita.fitSensors();
  await startSeeking(mita);
  await expect.poll(() => felt("locks")).toBe(1);
  await followMenu(mita.page, "Leaderboard");
  await expect(mita.page.getByText("Looking for an opponent…")).toBeVisible();
  expect([await felt("notes"), await felt("vibrations")]).toEqual([0, 0]);

  await mita.expectSeek({ ask_first: true });
  await rafi.post("/seeks", {});
  await expect.poll(() => felt("vibrations")).toBe(1);
  expect(await felt("notes")).toBeGreaterThan(0);
  await mita.button("Play").tap();
  await mita.arriveAtGame();
  expect((await rafi.get("/me")).playing).toEqual([mita.gameId]);
  expect(await felt("vibrations")).toBe(2);
  await expect(mita.point("c5")).toBeVisible();
  await expect.poll(() => felt("locks")).toBe(1);

  await rafi.post(`/games/${mita.gameId}/resign`);
  await expect.poll(() => felt("locks")).toBe(0);
});

test("seeking again before the first move leads back to the game", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await startSeeking(mita);
  const { game } = await rafi.post("/seeks", {});
  await mita.page.getByRole("link", { name: "Lobby" }).tap();
  await mita.button("Find an opponent").tap();
  await expect(mita.page).toHaveURL(`/game/${game.id}`);
});

test("Zen is offered when nobody comes, and plays only when chosen", async ({ visit }) => {
  const mita = await visit("mita", PHONE);
  await startSeeking(mita);
  await expect(mita.page.getByText("Nobody has come yet")).toBeVisible();
  expect(await mita.get("/me")).toMatchObject({ playing: [], seek: { minutes: 15 } });
  await expectAccessible(mita.page);

  await mita.playLevel("Zen Master");
  await expect(mita.plate("T3rminators")).toContainText("Zen Master computer");
  await mita.play("c4-c5");
  await mita.expectSeek({ ask_first: true });
  await mita.link("Looking for an opponent…").tap();
  await mita.button("Cancel").tap();
  await mita.expectSeek(null);

  await expect(mita.page.locator(".unfinished")).toContainText("Zen Master computer");
  await mita.button("Play now").tap();
  await expect(mita.button("Discard it and start anew")).toBeVisible();
  await expectAccessible(mita.page);
  await mita.button("Resume").tap();
  await expect(mita.status).toContainText("Your turn");
});

test("a seek cancelled while its request is still on the way starts no game", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await mita.page.route("**/seeks", async (route) => {
    if (route.request().method() === "POST") await released;
    await route.continue();
  });
  await mita.page.goto("/play");
  await mita.button("Find an opponent").click();
  await mita.button("Cancel").click();
  const posted = mita.page.waitForResponse((reply) => reply.request().method() === "POST");
  release();
  await posted;
  await expect(mita.button("Find an opponent")).toBeEnabled();
  await expectNobodyWaitingFor(rafi);
});

test("the seek of a page that is closed starts no game", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await startSeeking(mita);
  await mita.page.close();
  await mita.expectSeek({ ask_first: true });
  expect(await rafi.post("/seeks", {})).toEqual({ game: null });
});

test("the seek of a page that is left asks first, and another tab can answer", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const otherTab = await mita.page.context().newPage();
  await otherTab.goto("/puzzles");
  await startSeeking(mita);
  await expect(otherTab.getByRole("button", { name: "Cancel" })).toBeVisible();

  await mita.page.goto("about:blank");
  await mita.expectSeek({ ask_first: true });
  await rafi.post("/seeks", {});
  await otherTab.getByRole("button", { name: "Play", exact: true }).click();
  await expect(otherTab).toHaveURL(/\/game\//);
});

test("coming back to the tab does not end the seek", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const firstSocket = mita.page.waitForEvent("websocket");
  await startSeeking(mita);
  await Promise.all([(await firstSocket).waitForEvent("close"), mita.wake()]);
  expect((await rafi.post("/seeks", {})).game).not.toBeNull();
  await mita.arriveAtGame();
});

/** Breaks the page's socket and its polls while it seeks, until `reconnect`. */
async function loseSeek(visitor) {
  const line = await visitor.tapSockets(/\/me\/socket/);
  await startSeeking(visitor);
  await visitor.page.route("**/session", (route) => route.abort());
  await line.cut();
  await expect(visitor.page.getByText("Reconnecting…")).toBeVisible();
  return line;
}

async function reconnect(visitor, line) {
  line.deaf = false;
  await visitor.page.unroute("**/session");
  await visitor.wake();
  await expect(visitor.page.getByText("Reconnecting…")).toBeHidden();
}

test("a seek that was lost with the connection is made again, however often that fails", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const line = await loseSeek(mita);
  // As the server does by itself after half a minute.
  await mita.page.request.delete("/api/v1/seeks");
  await mita.page.route("**/seeks", (route) => route.abort(), { times: 2 });
  await reconnect(mita, line);
  await mita.expectSeek({ minutes: 15 });
  await expect(mita.button("Cancel")).toBeVisible();

  const { game } = await rafi.post("/seeks", {});
  await expect(mita.page).toHaveURL(`/game/${game.id}`);
});

test("a seek cancelled during a lost connection is not made again", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const line = await loseSeek(mita);
  await mita.button("Cancel").click();
  await reconnect(mita, line);
  await expect(mita.button("Find an opponent")).toBeEnabled();
  await expectNobodyWaitingFor(rafi);
});

test("a seek cancelled in another tab during a lost connection is not made again", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const otherTab = await mita.page.context().newPage();
  await Promise.all([otherTab.waitForEvent("websocket"), otherTab.goto("/play")]);
  const line = await loseSeek(mita);
  await otherTab.getByRole("button", { name: "Cancel" }).click();
  await expect(otherTab.getByRole("button", { name: "Find an opponent" })).toBeEnabled();
  await reconnect(mita, line);
  await expect(mita.button("Find an opponent")).toBeEnabled();
  await expectNobodyWaitingFor(rafi);
});

test("a game against Zen that is on the server can be finished, and the next is on the device", async ({
  visit,
}) => {
  const mita = await visit("mita");
  mita.gameId = (await mita.post("/games", { opponent: "zen-calm", side: "soldiers" })).id;
  await mita.page.goto("/play");
  await mita.link("Resume").click();
  await mita.play("c4-c5");
  await mita.expectStored("c4-c5 c6xc4");
  await mita.resign();
  await mita.button("Rematch").click();
  await mita.arriveAtZen();
  expect(await mita.zenGame()).toMatchObject({ opponent: "zen-calm", moves: [] });
  expect((await mita.get("/me")).playing).toEqual([]);
});

test("a seek outlasts a reload", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await startSeeking(mita);
  await mita.page.reload();
  await expect(mita.button("Cancel")).toBeVisible();
  await mita.expectSeek({ ask_first: false });
  await rafi.post("/seeks", {});
  await mita.arriveAtGame();
  expect((await rafi.get("/me")).playing).toEqual([mita.gameId]);
});

test("a seek is not made again by a tab that wakes much later", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await mita.page.clock.install();
  await startSeeking(mita);
  await mita.page.clock.setSystemTime(Date.now() + 3_600_000);
  await mita.wake();
  await expect(mita.button("Search again")).toContainText("stopped while you were away");
  await expectNobodyWaitingFor(rafi);
});

test("a seek is paired with no socket at all", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await mita.page.routeWebSocket(/socket/, (socket) => socket.close());
  await startSeeking(mita);
  const { game } = await rafi.post("/seeks", {});
  await expect(mita.page).toHaveURL(`/game/${game.id}`);
});

test("the lobby's choices hold across a reload, and go with a game on the device", async ({
  visit,
}) => {
  const mita = await visit();
  const { page } = mita;
  await page.route("**/api/**", (route) => route.abort());
  await page.goto("/play");
  await mita.chooseOption(30);
  await page.reload();
  await mita.button("Two players, one device").click();
  await expect(mita.link("Start the game")).toHaveAttribute("href", /minutes=30/);
  await page.keyboard.press("Escape");
  await mita.playLevel("Zen Master");
  await expect(mita.plate("T3rminators")).toContainText(/Zen Master.*30:00/);
});
