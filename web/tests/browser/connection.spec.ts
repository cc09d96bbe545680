import { expect } from "@playwright/test";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

async function secondsOn(player) {
  const text = await player.plate("Soldiers").getByLabel("Time left in the game").textContent();
  const [minutes, seconds] = text.split(":").map(Number);
  return minutes * 60 + seconds;
}

async function expectServerTime(player) {
  const error = async () =>
    (await secondsOn(player)) - (await player.game()).clock.soldiers_ms / 1000;
  await expect.poll(async () => Math.abs(await error())).toBeLessThan(2);
}

/** Stops the page's timers, so that whatever happens next owes nothing to a retry or a tick. */
async function freeze({ page }) {
  await page.clock.setFixedTime(Date.now());
  await page.clock.pauseAt(await page.evaluate(() => Date.now()));
}

test("a reload resumes the game", async ({ pair }) => {
  const { t3rminators } = await pair("c4-c5");
  await t3rminators.openGame();
  await t3rminators.page.reload();
  await t3rminators.expectBoardAfter("c4-c5");
  await t3rminators.play("c6xc4");
  await t3rminators.expectStored("c4-c5 c6xc4");
});

test("a move made offline shows at once, and is sent when the network returns", async ({
  pair,
}) => {
  const { soldiers } = await pair();
  const notice = soldiers.page.getByText("You are offline");
  await soldiers.openGame();
  await soldiers.page.context().setOffline(true);
  await expect(notice).toBeVisible();
  await soldiers.play("b4-a5");
  await soldiers.expectBoardAfter("b4-a5");

  await soldiers.page.context().setOffline(false);
  await soldiers.expectStored("b4-a5");
  await expect(notice).toBeHidden();
});

test("a move whose reply is lost is sent again for the same turn, and played once", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair();
  const posts = soldiers.watchPosts();
  const line = await soldiers.tapSockets();
  // By the time it is sent again, the same move is legal once more.
  async function loseReply(route) {
    await route.fetch();
    await t3rminators.send("d6-e5");
    await soldiers.send("a5-b4");
    await t3rminators.send("e5-d6");
    await route.abort();
  }
  await soldiers.page.route("**/moves", loseReply, { times: 1 });
  await soldiers.openGame();
  await line.silence();
  await soldiers.play("b4-a5");

  const played = ["b4-a5", "d6-e5", "a5-b4", "e5-d6"];
  await expect(soldiers.moveList).toHaveText(played);
  await soldiers.expectStored(played.join(" "));
  expect(new Set(posts)).toEqual(new Set(["0 b4-a5"]));
  expect(posts.length).toBeGreaterThan(1);
});

test("a move that the server refuses comes off the board, with the reason", async ({ pair }) => {
  const { soldiers } = await pair();
  const line = await soldiers.tapSockets();
  await soldiers.openGame();
  await line.silence();
  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await soldiers.play("b4-a5");
  await expect(soldiers.status).toHaveText("The game is already over.");
  await soldiers.expectBoardAfter("");
});

const RETURNS = {
  "the network returns": (player) => player.page.evaluate(() => dispatchEvent(new Event("online"))),
  "the phone wakes": (player) => player.wake(),
};

for (const [when, comeBack] of Object.entries(RETURNS)) {
  test(`the board is current as soon as ${when}, without waiting for a timer`, async ({ pair }) => {
    const { soldiers, t3rminators } = await pair();
    const line = await soldiers.tapSockets();
    await soldiers.page.clock.install();
    await soldiers.openGame();
    await line.silence();
    await freeze(soldiers);
    await soldiers.send("c4-c5");
    await t3rminators.send("c6xc4");
    await soldiers.expectBoardAfter("");

    await comeBack(soldiers);
    await soldiers.expectBoardAfter("c4-c5 c6xc4");
  });
}

test("without a socket the game goes on by polling, and no false alarm is raised", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair();
  const line = await t3rminators.tapSockets();
  await t3rminators.openGame();
  await line.cut();
  await soldiers.send("c4-c5");
  await t3rminators.play("c6xc4");
  await t3rminators.expectStored("c4-c5 c6xc4");
  await soldiers.send("c3xc5");
  await t3rminators.expectBoardAfter("c4-c5 c6xc4 c3xc5");
  await expect(t3rminators.page.getByText("Reconnecting…")).toBeHidden();

  // Only a socket tells who is connected.
  await expect(t3rminators.plate("Soldiers")).not.toContainText("offline");
  line.deaf = false;
  await expect(t3rminators.plate("Soldiers")).toContainText("offline");
});

test("a game goes on by itself after the server is stopped and started again @journey", async ({
  pair,
  server,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5");
  const players = [soldiers, t3rminators];
  const notice = ({ page }) => page.getByText("The server can’t be reached. Reconnecting…");
  let loads = 0;
  for (const player of players) {
    await player.openGame();
    player.page.on("load", () => loads++);
  }
  await t3rminators.play("d6-e5");
  await soldiers.expectBoardAfter("b4-a5 d6-e5");

  expect(await server.stop("SIGTERM")).toBe(0);
  for (const player of players) await expect(notice(player)).toBeVisible();
  await soldiers.touch("a5", "b4");
  await soldiers.expectBoardAfter("b4-a5 d6-e5 a5-b4");

  await server.start();
  for (const player of players) await expect(notice(player)).toBeHidden();
  await t3rminators.play("e5-d6");
  await soldiers.expectBoardAfter("b4-a5 d6-e5 a5-b4 e5-d6");
  await soldiers.expectStored("b4-a5 d6-e5 a5-b4 e5-d6");
  expect(loads, "times that a page was loaded again").toBe(0);
});

test("a socket that falls silent is replaced", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair();
  const line = await t3rminators.tapSockets();
  await t3rminators.page.clock.install();
  await t3rminators.openGame();
  await line.silence();
  await soldiers.send("c4-c5");
  await t3rminators.page.clock.fastForward(30_000);
  await t3rminators.expectBoardAfter("c4-c5");
});

test("the clock shows the server's time, whatever the device's is set to", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.page.clock.setSystemTime("2001-01-01");
  await soldiers.openGame();
  await expectServerTime(soldiers);

  const before = await secondsOn(soldiers);
  await soldiers.page.clock.setSystemTime("2040-01-01");
  await expect.poll(() => secondsOn(soldiers)).toBeLessThan(before);
  await expectServerTime(soldiers);
});

test("the clock counts the time in which no timer ran, and is set right on waking", async ({
  pair,
}) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.page.clock.install();
  await soldiers.openGame();
  const opened = await secondsOn(soldiers);
  await expect.poll(() => secondsOn(soldiers)).toBeLessThan(opened);
  await freeze(soldiers);

  // Each timer fires once for the whole minute, as in a background tab.
  const before = await secondsOn(soldiers);
  // The silent socket starts a poll, whose answer would set the clock right before it is read.
  await soldiers.page.route(`**/api/v1/games/${soldiers.gameId}`, (route) => route.abort());
  await soldiers.page.clock.fastForward(60_000);
  await expect.poll(() => secondsOn(soldiers)).toBeLessThanOrEqual(before - 60);

  const { clock } = await soldiers.game();
  await soldiers.wake();
  await expect.poll(() => secondsOn(soldiers)).toBeGreaterThan(before - 60);
  expect(await secondsOn(soldiers)).toBeLessThanOrEqual(Math.ceil(clock.soldiers_ms / 1000));
});

test("a game that goes back in time is followed, and its lost move is not played again", async ({
  pair,
}) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  const earlier = await soldiers.game();
  const sockets = [];
  await soldiers.page.routeWebSocket(/\/games\/.*\/socket/, (socket) => {
    socket.connectToServer();
    sockets.push(socket);
  });
  await soldiers.openGame();
  await soldiers.play("a5-b4");
  await soldiers.expectStored("b4-a5 d6-e5 a5-b4");
  await expect(soldiers.status).toHaveText("Opponent’s turn");

  sockets.at(-1).send(JSON.stringify({ type: "game", game: { ...earlier, version: 1000 } }));
  await soldiers.expectBoardAfter("b4-a5 d6-e5");
  await expect(soldiers.status).toHaveText("Your turn");
});

test("an unconfirmed move looks it, with the clock running, and outlasts a reload", async ({
  pair,
}) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.page.clock.install();
  await soldiers.openGame();
  await expect(soldiers.status).toHaveText("Your turn");
  await soldiers.page.route("**/moves", () => {});
  await soldiers.touch("a5");
  await freeze(soldiers);
  await soldiers.point("b4").click();
  await soldiers.page.clock.runFor(900);
  await expect(soldiers.status).toHaveText("Sending your move… Your clock is running.");
  await expect(soldiers.plate("Soldiers")).toHaveClass(/running/);
  const before = await secondsOn(soldiers);
  await soldiers.page.clock.resume();
  await expect.poll(() => secondsOn(soldiers)).toBeLessThan(before);

  await soldiers.page.reload();
  await expect(soldiers.status).toContainText("Sending your move…");
  await soldiers.expectBoardAfter("b4-a5 d6-e5 a5-b4");
  await soldiers.page.unrouteAll();
  await soldiers.page.goto("/learn");
  await soldiers.expectStored("b4-a5 d6-e5 a5-b4");
});

test("a move that never arrived is reported when the game ends without it", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  await soldiers.page.route("**/moves", (route) => route.abort());
  await soldiers.openGame();
  await soldiers.play("a5-b4");
  await expect(soldiers.status).toContainText("Sending your move…");
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await expect(soldiers.page.getByRole("alert")).toContainText("did not reach the server");
  await soldiers.expectBoardAfter("b4-a5 d6-e5");
});

test("a game page that is loaded while the server is away mends itself", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  const { page } = soldiers;
  await page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await page.goto(`/game/${soldiers.gameId}`);
  await expect(page.getByRole("heading")).toHaveText("The server can’t be reached.");
  await expect(page.getByText("You are offline")).toBeHidden();
  await page.unrouteAll();
  await expect(soldiers.status).toHaveText("Your turn");
  await expect(page.getByText("can’t be reached")).toBeHidden();
});

test("a failed request stops blaming the server once that answers", async ({ visit }) => {
  const visitor = await visit();
  const alert = visitor.page.getByRole("alert");
  await visitor.page.goto("/sign-in");
  await visitor.page.route("**/api/**", (route) => route.abort());
  await visitor.submit("Sign in", { Name: "mita", Password: "some password" });
  await expect(alert).toHaveText("The server can’t be reached.");
  await visitor.page.unrouteAll();
  await expect(alert).toHaveText("That did not get through. Please try again.");
});

test("a player who is signed out from elsewhere is told, and signs back in to the game", async ({
  pair,
  visit,
}) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  const elsewhere = await visit();
  await soldiers.openGame();
  await elsewhere.post("/sign-in", { name: soldiers.name, password: PASSWORD });
  await elsewhere.page.request.post("/api/v1/sign-out-everywhere");
  await expect(soldiers.page.getByRole("alert")).toContainText("You have been signed out.");
  await soldiers.page.locator(".toast").getByRole("link", { name: "Sign in" }).click();
  await soldiers.submit("Sign in", { Name: soldiers.name, Password: PASSWORD });
  await expect(soldiers.status).toHaveText("Your turn");
  await expect(soldiers.page.getByRole("alert")).toBeHidden();
});

/** Does as Chrome's translator: wraps each text, now and later, but here only puts it in capitals. */
function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, svg")) continue;
      const font = document.createElement("font");
      font.append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
  }
  setInterval(translate, 50);
}

test("under a browser's translator the clocks run and the turn is right", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  await soldiers.openGame();
  await soldiers.page.evaluate(translatePage);
  await expect(soldiers.status).toHaveText("YOUR TURN");
  const before = await secondsOn(soldiers);
  await expect.poll(() => secondsOn(soldiers)).toBeLessThan(before);
  await soldiers.touch("a5", "b4");
  await expect(soldiers.status).toHaveText("OPPONENT’S TURN");
  await t3rminators.send("c6-c5");
  await expect(soldiers.status).toHaveText("YOUR TURN YOU MUST CAPTURE.");
});

test("a resignation that gets no answer is shown, and sent until it does", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  let cut = true;
  await soldiers.page.route("**/resign", (route) => (cut ? route.abort() : route.continue()));
  await soldiers.openGame();
  await soldiers.button("Resign").click();
  await soldiers.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(soldiers.status).toHaveText("Sending your resignation…");
  cut = false;
  await expect(soldiers.result).toBeVisible();
});

test("a rematch offer goes with its maker, who has no socket to close", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.page.routeWebSocket(/socket/, (socket) => socket.close());
  await soldiers.openGame();
  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await soldiers.button("Rematch").click();
  await expect(soldiers.button("Offer sent")).toBeVisible();
  await soldiers.page.getByRole("banner").getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(async () => (await soldiers.game()).rematch?.offered_by).toBeFalsy();
});

test("a resignation with no signal outlasts a reload, which says what it does not know", async ({
  pair,
}) => {
  const { soldiers } = await pair("b4-a5", PHONE);
  const { page } = soldiers;
  const line = await soldiers.tapSockets(/socket/);
  await soldiers.openGame();
  await page.route("**/api/**", (route) => route.abort());
  await line.cut();
  await expect(soldiers.status).toContainText("No news of the game");
  await soldiers.resign();
  await page.goto("/");
  await expect(
    page.getByText(/You had a game running.*resignation has not been sent/),
  ).toBeVisible();
  await page.unrouteAll();
  await expect.poll(async () => (await soldiers.game()).outcome?.reason).toBe("resigned");
});
