// The last release's pages use only the documented API in a game. The selectors are that release's.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { legalMoves } from "../../src/platform/rules/rules";
import { positionAfter } from "../moves";
import { test } from "./installed";
import { DESKTOP } from "./site";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const RELEASE = "47c0e5b";

/** Unpacks a release's built client from git's history into `folder`, and returns its files. */
function clientOf(commit: string, folder: string): Map<string, Buffer> {
  const options = { cwd: REPOSITORY, maxBuffer: 1 << 28 };
  const archive = execFileSync("git", ["archive", `${commit}:web/dist`], options);
  execFileSync("tar", ["--extract", "--directory", folder], { input: archive });
  const listing = execFileSync("tar", ["--list"], { input: archive, encoding: "utf8" });
  const names = listing.split("\n").filter((name) => /[^/]$/.test(name));
  return new Map(names.map((name) => [`/${name}`, readFileSync(resolve(folder, name))]));
}

/** Has the page fetch today's client, which must then wait for the game to end. */
async function fetchNewClient(page: Page): Promise<void> {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const isWaiting = async () => (await navigator.serviceWorker.ready).waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function storedGame(page: Page): Promise<{ moves: string[]; soldiers: { name: string } }> {
  return (await page.request.get(page.url().replace("/game/", "/api/v1/games/"))).json();
}

async function inOrderOfPlay(one: Page, other: Page): Promise<[Page, Page]> {
  const { name } = await (await one.request.get("/api/v1/me")).json();
  return (await storedGame(one)).soldiers.name === name ? [one, other] : [other, one];
}

/** Waits for the page's turn, plays a legal move by clicking, and sees it stored and listed. */
async function playMove(page: Page): Promise<void> {
  await expect(page.getByRole("status")).toContainText("Your turn");
  // The front door numbers today's client, and the release's has no number.
  await expect(page.locator("html")).not.toHaveAttribute("data-release");
  const { moves } = await storedGame(page);
  await expect(page.locator(".moves li")).toHaveText(moves);
  const move: string = legalMoves(positionAfter(moves))[0];
  for (const point of move.split(/[-x]/)) await page.locator(`[data-point=${point}]`).click();
  await expect.poll(async () => (await storedGame(page)).moves[moves.length]).toBe(move);
}

async function resign(page: Page): Promise<void> {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expectResult(page, "You lost");
}

function expectResult(page: Page, result: string): Promise<void> {
  const heading = page.getByRole("region", { name: "Game over" }).getByRole("heading");
  return expect(heading).toHaveText(result);
}

test("a page of the last release finishes its game across an upgrade, and then gives way", async ({
  visit,
  server,
  door,
}, testInfo) => {
  door.serve(clientOf(RELEASE, testInfo.outputPath()));
  const device = { ...DESKTOP, baseURL: door.address };
  const [host, friend] = [
    (await visit(undefined, { ...device, serviceWorkers: "allow" })).page,
    (await visit(undefined, device)).page,
  ];
  await host.goto("/play");
  await host.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect((await host.reload()).fromServiceWorker()).toBe(true);
  await button(host, "Invite a friend").click();
  await friend.goto(await host.getByLabel("Link to send").inputValue());
  await button(friend, "Accept and play").click();
  for (const page of [host, friend]) await page.waitForURL(/\/game\//);
  const [first, second] = await inOrderOfPlay(host, friend);
  for (const page of [first, second]) await playMove(page);

  await server.stop("SIGTERM");
  door.release(1);
  await server.start();
  await fetchNewClient(host);
  for (const page of [first, second]) await playMove(page);
  await resign(first);
  await expectResult(second, "You won!");

  await host.goto("/leaderboard");
  await expect(host.locator("html")).toHaveAttribute("data-release", "1", { timeout: 60_000 });
});
