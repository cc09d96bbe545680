// A page that the server calls too old reloads, and loses nothing by that.

import { expect } from "@playwright/test";
import { startGame } from "./acquaintances";
import { releaseOf } from "./front-door";
import { noticeNetwork, test } from "./installed";
import { DESKTOP } from "./site";

/** Today's client, as an edition that is older than the real server's. */
function oldEdition() {
  const aged = (file) => file.replace?.(/(?<=<html[^>]*data-edition=")\d+/, "0") ?? file;
  return new Map([...releaseOf(1)].map(([name, file]) => [name, aged(file)]));
}

const expectRelease = (page, number) =>
  expect(page.locator("html")).toHaveAttribute("data-release", `${number}`, { timeout: 60_000 });

/** Opens an old page at `address`. The server has not yet been upgraded, and so names no edition. */
async function openOld(visit, door, serviceWorkers, address) {
  door.serve(oldEdition());
  door.hiddenHeader = "page-edition";
  const visitor = await visit("mita", { ...DESKTOP, serviceWorkers, baseURL: door.address });
  const { page } = visitor;
  await page.goto(address);
  await expect(page.getByRole("main")).toBeVisible();
  if (serviceWorkers === "allow") {
    await noticeNetwork(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
  return visitor;
}

async function upgrade(door, page) {
  door.release(2);
  door.hiddenHeader = "";
  await noticeNetwork(page);
}

/** Waits until the page, which asks what a reload would bring, has done so `times` more times. */
async function expectLooks(page, times) {
  for (let looks = 0; looks < times; looks++) {
    await page.waitForEvent("request", (request) => request.url().endsWith("/play"));
  }
}

for (const serviceWorkers of ["allow", "block"]) {
  const how = serviceWorkers === "allow" ? "with the service worker" : "with no service worker";

  test(`a game goes on, and its unsent move is played, ${how}`, async ({ visit, door }) => {
    const [mita, rafi] = [await openOld(visit, door, serviceWorkers, "/play"), await visit("rafi")];
    await startGame(mita, rafi, []);
    const before = (await mita.game()).soldiers.name === "mita" ? [] : ["b4-a5"];
    for (const move of before) await rafi.send(move);
    await mita.openGame();
    door.fate = (path) => (path.endsWith("/moves") ? "drop" : undefined);
    const move = before.length ? "d6-e5" : "b4-a5";
    await mita.play(move);

    await upgrade(door, mita.page);
    await expectRelease(mita.page, 2);
    await rafi.expectStored(before.join());
    door.fate = () => undefined;
    await rafi.expectStored([...before, move].join(" "));
    await expect(mita.moveList).toHaveText([...before, move]);
  });

  test(`a game on the device goes on, ${how} @journey`, async ({ visit, door }) => {
    const mita = await openOld(visit, door, serviceWorkers, "/local?opponent=person");
    await mita.touch("c4", "c5");
    await upgrade(door, mita.page);
    await expectRelease(mita.page, 2);
    await mita.expectBoardAfter("c4-c5");
    await mita.touch("c6", "c4");
    await mita.expectBoardAfter("c4-c5 c6xc4");
  });

  test(`it does not reload while that would bring the same page, ${how}`, async ({
    visit,
    door,
  }) => {
    const { page } = await openOld(visit, door, serviceWorkers, "/local?opponent=person");
    let loads = 0;
    page.on("load", () => loads++);
    door.hiddenHeader = "";
    await noticeNetwork(page);
    await expectLooks(page, 3);
    expect(loads).toBe(0);
    await upgrade(door, page);
    await expectRelease(page, 2);
  });
}

test("it waits for what is being typed", async ({ visit, door }) => {
  const { page } = await openOld(visit, door, "block", "/people");
  await page.getByRole("searchbox").fill("raf");
  const [pasted, idle] = [await page.context().newPage(), await page.context().newPage()];
  await pasted.goto("/review");
  await pasted.getByLabel("Or paste the record").fill("1. c4-c5");
  await idle.goto("/analysis");
  await expectRelease(idle, 1);
  door.hiddenHeader = "";
  for (const tab of [page, pasted, idle]) await noticeNetwork(tab);
  await expectLooks(idle, 1);
  door.release(2);
  await expectRelease(idle, 2);
  for (const tab of [page, pasted]) await expectRelease(tab, 1);
  await page.getByRole("searchbox").clear();
  await expectRelease(page, 2);
});
