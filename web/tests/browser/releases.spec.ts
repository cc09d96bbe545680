import { expect } from "@playwright/test";
import { noticeNetwork, test } from "./installed";
import { followMenu } from "./menu";
import { DESKTOP } from "./site";

const expectRelease = (page, number) =>
  expect(page.locator("html")).toHaveAttribute("data-release", `${number}`);

const isWaiting = (page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** Has `page` fetch the next release, and sees it asked to take over and refuse. */
async function expectReleaseHeldBack(page, door, number) {
  door.release(number);
  await noticeNetwork(page);
  await expect.poll(() => isWaiting(page)).toBe(true);
  // An idle tab asks every two seconds, so by its second asking the first has been answered.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const { postMessage } = ServiceWorker.prototype;
        let asked = 0;
        ServiceWorker.prototype.postMessage = function (message) {
          postMessage.call(this, message);
          if (++asked === 2) resolve();
        };
      }),
  );
  expect(await isWaiting(page)).toBe(true);
}

test("a copy left open finds each release by itself, with its language, and drops old ones", async ({
  install,
  door,
}) => {
  const { page } = await install("/leaderboard", { ...DESKTOP, locale: "bn-BD" });
  await page.clock.install();
  await page.reload();
  await expect(page.getByRole("main")).toBeVisible();
  for (const number of [2, 3]) {
    door.served.length = 0;
    door.release(number);
    await expect(async () => {
      await page.clock.fastForward("01:00:00");
      expect(await page.locator("html").getAttribute("data-release")).toBe(`${number}`);
    }).toPass();
    await expect(page).toHaveTitle(/ষোলো গুটি/);
    expect(
      door.served.filter((path) => /\.(wasm|woff2)$/.test(path)),
      "unchanged",
    ).toEqual([]);
  }
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test("a release waits for a game in another tab, and the old pages still load @journey", async ({
  install,
  door,
}) => {
  const visitor = await install("/analysis");
  const { page } = visitor;
  await page.goto("/local?opponent=person");
  await visitor.touch("c4", "c5");
  const idle = await page.context().newPage();
  await idle.goto("/");
  await expect(idle.getByRole("main")).toBeVisible();
  await expectReleaseHeldBack(idle, door, 2);

  await page.bringToFront();
  await visitor.touch("c6", "c4");
  await visitor.expectBoardAfter("c4-c5 c6xc4");
  // The server no longer has this page's script.
  await followMenu(page, "Analysis board");
  await expect(page).toHaveTitle(/Analysis board/);
  await expectRelease(page, 1);
  await expectRelease(idle, 1);

  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await expectRelease(page, 2);
  await expectRelease(idle, 2);
});

test("whatever a player would lose makes a tab busy", async ({ install }) => {
  const visitor = await install("/play", DESKTOP, "mita");
  const { page } = visitor;
  const expectBusy = (busy, what) =>
    expect
      .poll(() => page.evaluate(async () => (await navigator.locks.query()).held.length > 0), what)
      .toBe(busy);

  await page.clock.install();
  for (const address of ["/settings", "/learn/step", "/puzzles/1", "/analysis", "/review"]) {
    await page.goto(address);
    await expectBusy(true, "any page, as it opens");
    await page.clock.fastForward(3000);
    await expectBusy(true, address);
  }
  await page.goto("/leaderboard");
  await expect(page.getByRole("link", { name: "Profile" })).toBeVisible();
  await expectBusy(false, "nothing");

  await visitor.post("/seeks", {});
  await expectBusy(true, "a seek");
  await page.request.delete("/api/v1/seeks");
  await expectBusy(false, "no seek");

  const invitation = await visitor.post("/invitations", {});
  await expectBusy(true, "an invitation");
  await page.request.delete(`/api/v1/invitations/${invitation.id}`);
  await expectBusy(false, "no invitation");

  const game = await visitor.post("/games", { opponent: "zen-calm", side: "soldiers" });
  await expectBusy(true, "a game");
  await visitor.post(`/games/${game.id}/resign`);
  await expectBusy(false, "no game");

  for (const [key, busy] of [
    ["m", true],
    ["Backspace", false],
  ]) {
    await page.getByRole("searchbox").press(key);
    await page.clock.fastForward(16_000);
    await expectBusy(busy, "typed text");
  }

  await visitor.button("Menu").click();
  await expectBusy(true, "a touch");
});

test("a first visit on a patchy network keeps what came, and only what is needed", async ({
  install,
  door,
}) => {
  const toDrop = [/LeaderboardPage.*js$/, /ProfilePage.*js$/];
  const since = {};
  // A browser repeats a request that is dropped once, so each file stays away for a whole try.
  door.fate = (path) => {
    if (!toDrop.some((file) => file.test(path))) return undefined;
    const tries = door.served.filter((served) => served === "/service-worker.js").length;
    since[path] ??= tries;
    return since[path] === tries ? "drop" : undefined;
  };
  const { page } = await install("/sign-in");
  expect(Object.keys(since)).toHaveLength(2);
  expect(door.served.filter((path) => path.includes("/page-"))).toHaveLength(1);
  expect(door.served.join(" ")).not.toMatch(/bengali|devanagari|\/(bn|hi)-/);

  // Nothing is answered any more, as on a network that is very slow.
  door.fate = () => "stall";
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("T-3 Sholo Guti");
  await page.getByRole("button", { name: "Menu" }).click();
  await expect(page.getByText("now work offline")).toBeVisible();
});

test("the API and unknown addresses are never answered from the device", async ({
  install,
  door,
}) => {
  const { page } = await install("/leaderboard");
  await page.reload();
  await expect(page.getByText("Nobody is here yet")).toBeVisible();
  door.fate = () => "drop";
  await page.reload();
  await expect(page.getByRole("main").getByText("The server can’t be reached")).toBeVisible();
  await expect(page.goto("/healthz")).rejects.toThrow();
});
