// A player who installed an earlier release keeps its pages until a quiet moment, so those pages
// must play against today's server. The selectors here are the release's, and never change.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, type Page } from "@playwright/test";
import { legalMoves } from "../../src/rules/rules";
import { positionAfter } from "../moves";
import { openFrontDoor } from "./front-door";
import { test as base, DESKTOP } from "./site";

const REPOSITORY = resolve(import.meta.dirname, "../../..");
const RELEASES = readdirSync(resolve(REPOSITORY, "crates/cli/tests/compatibility/releases"));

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

for (const commit of RELEASES) {
  const test = base.extend({
    door: async ({ baseURL }, use, testInfo) => {
      const door = await openFrontDoor(baseURL, clientOf(commit, testInfo.outputPath()));
      await use(door);
      door.close();
    },

    /** `install()` is the lobby, served by the release's service worker in a browser of its own. */
    install: async ({ visit, door }, use) => {
      await use(async (): Promise<Page> => {
        const device = { ...DESKTOP, serviceWorkers: "allow", baseURL: door.address };
        const { page } = await visit(undefined, device);
        await page.goto("/play");
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
        expect((await page.reload()).fromServiceWorker()).toBe(true);
        return page;
      });
    },

    /** `upgrade(signal, pages)` restarts the server, which from then on has only today's client. */
    upgrade: async ({ server, door }, use) => {
      await use(async (signal: string, pages: Page[]): Promise<void> => {
        await server.stop(signal);
        door.release(1);
        await server.start();
        for (const page of pages) await fetchNewClient(page);
      });
    },
  });

  test(`the pages of ${commit} play Zen, across a restart`, async ({ install, upgrade }) => {
    const page = await install();
    await button(page, "Play Zen, the computer").click();
    await page.getByRole("radio", { name: "T3rminators" }).click();
    await button(page, "Play the computer").click();
    await page.waitForURL(/\/game\//);
    await playMove(page);
    await upgrade("SIGKILL", [page]);
    await playMove(page);
    await playMove(page);
    await resign(page);
  });

  test(`the pages of ${commit} play a friend, across a restart`, async ({ install, upgrade }) => {
    const [host, friend] = await Promise.all([install(), install()]);
    await button(host, "Invite a friend").click();
    await friend.goto(await host.getByLabel("Link to send").inputValue());
    await button(friend, "Accept and play").click();
    for (const page of [host, friend]) await page.waitForURL(/\/game\//);

    const [first, second] = await inOrderOfPlay(host, friend);
    for (const page of [first, second]) await playMove(page);
    await upgrade("SIGTERM", [host, friend]);
    for (const page of [first, second]) await playMove(page);
    await resign(first);
    await expectResult(second, "You won!");

    const finished = first.url();
    await button(first, "Rematch").click();
    await button(second, "Accept").click();
    for (const page of [first, second]) await expect(page).not.toHaveURL(finished);
    for (const page of await inOrderOfPlay(host, friend)) await playMove(page);
  });
}
