// The site in browsers that are old, or that Playwright cannot drive. Each is a project.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { replay } from "../../src/platform/rules/rules";
import { BINARY } from "../browser/binary";
import { test as base } from "../browser/site";
import { PASSWORD } from "../browser/visitor";
import { greediestMove, mostGenerousMove } from "../moves";
import { BROWSERS } from "./drivers";
import { Tab } from "./tab";

const test = base.extend({
  tab: async ({ baseURL }, use, { project }) => {
    const { start, agent } = BROWSERS[project.name];
    const home = mkdtempSync(join(tmpdir(), "guti-browser-"));
    let stop = null;
    try {
      const tab = new Tab(await start(home, (how) => (stop = how)), baseURL);
      expect(await tab.call(() => navigator.userAgent)).toMatch(agent);
      await tab.driver.resize(360, 640);
      await use(tab);
    } finally {
      await stop?.();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

// These browsers draw without a GPU, and every command is a request.
test.describe.configure({ timeout: 300_000 });

test.afterEach(async ({ tab }) => {
  await tab.photograph("last");
  await tab.expectNoErrors();
});

/** Once the page is at a game: its route in the API, and a way to read it. */
async function arriveAtGame(tab, request) {
  await tab.expect(() => location.pathname).toMatch(/^\/game\//);
  const route = `/api/v1/games/${await tab.call(() => location.pathname.split("/")[2])}`;
  await tab.expect(() => document.querySelector(".board")?.clientHeight).toBeGreaterThan(400);
  return { route, read: async () => (await request.get(route)).json() };
}

test("a stranger plays Zen, resigns, and has the game reviewed", async ({ tab }) => {
  await tab.open("/");
  await tab.photograph("front");
  await tab.press("button", "Play now");
  await tab.expect(() => document.querySelector(".board")?.clientHeight).toBeGreaterThan(400);
  await tab.expect(() => location.pathname).toBe("/local");
  const read = async () => JSON.parse(await tab.call(() => localStorage.getItem("guti.zen-game")));
  for (let moves = []; moves.length < 8; moves = (await read()).moves) {
    await tab.expectBoardAfter(moves);
    await tab.play(greediestMove(moves));
    await expect.poll(async () => (await read()).moves.length).toBe(moves.length + 2);
  }
  await tab.photograph("game");
  await tab.press("button", "Resign");
  await tab.photograph("question");
  await tab.expect(() => document.querySelector("dialog").clientHeight).toBeLessThan(300);
  expect(await tab.call(() => scrollY)).toBe(0);
  await tab.press("dialog .danger");
  await tab.expectText(".result", "You lost");
  expect((await read()).outcome).toMatchObject({ reason: "resigned", winner: "t3rminators" });

  await tab.press(".result a", "Review");
  // Zen's moves vary, so the review may or may not open on a mistake.
  const pointsInFullReview = () => {
    const buttons = [...document.querySelectorAll("button")];
    buttons.find((button) => button.textContent.includes("Full review"))?.click();
    return document.querySelector(".curve")?.points.length;
  };
  await tab.expect(pointsInFullReview).toBe(9);
});

test("an invited friend plays a game to the last piece", async ({ tab, request }) => {
  const post = async (route, data) => (await request.post(route, { data })).json();
  await post("/api/v1/guests");
  const { id } = await post("/api/v1/invitations", { minutes: 10 });
  await tab.open(`/invite/${id}`);
  await tab.expectText("h1", "invites you to play");
  await tab.photograph("invitation");
  await tab.press("button", "Accept and play");
  await expect
    .poll(async () => (await post(`/api/v1/invitations/${id}/ready`, {})).game)
    .toBeTruthy();
  const { route, read } = await arriveAtGame(tab, request);
  const host = (await (await request.get("/api/v1/me")).json()).name;
  const hostsTurn = (await read()).soldiers.name === host ? 0 : 1;

  const moves = [];
  while (!replay(moves).outcome) {
    const turn = moves.length;
    const move = turn % 2 === hostsTurn ? mostGenerousMove(moves) : greediestMove(moves);
    if (turn % 2 === hostsTurn) await post(`${route}/moves`, { turn, move });
    else await tab.play(move);
    moves.push(move);
    await expect.poll(async () => (await read()).moves, { intervals: [50] }).toEqual(moves);
    await tab.expectBoardAfter(moves);
  }
  await tab.expectText(".result", "You won!");
});

test("with the server gone, the site opens and Zen plays on the device", async ({
  tab,
  server,
}) => {
  await tab.open("/");
  await tab.expect(() => navigator.serviceWorker.controller?.state).toBe("activated");
  await server.stop("SIGKILL");
  await tab.open("/");
  await tab.press("button", "Play now");
  await tab.play("c4-c5");
  await tab.expectBoardAfter(["c4-c5", "c6xc4"]);
});

test("in Bengali, a teacher plays in their own tournament, and opens the operator's page", async ({
  tab,
  request,
  server,
}) => {
  await tab.open("/tournaments?lang=bn");
  const post = (route, body) =>
    tab.call(
      (route, body) => {
        const sent = new XMLHttpRequest();
        sent.open("POST", `/api/v1${route}`, false);
        sent.setRequestHeader("content-type", "application/json");
        sent.send(JSON.stringify(body));
        return JSON.parse(sent.responseText);
      },
      route,
      body,
    );
  await post("/accounts", { name: "teacher", password: PASSWORD });
  const { id } = await post("/tournaments", { name: "সপ্তম শ্রেণি", rounds: 1 });
  await request.post("/api/v1/guests");
  await request.post(`/api/v1/tournaments/${id}/join`, { data: { name: "রিনা" } });
  await post(`/tournaments/${id}/join`, {});
  await tab.open(`/tournament/${id}`);
  await tab.expectText("main", "রিনা");
  await tab.photograph("tournament");
  await post(`/tournaments/${id}/rounds`, { round: 1, countdown: true });
  const { route } = await arriveAtGame(tab, request);
  await request.post(`${route}/resign`);

  spawnSync(BINARY, ["players", "role", "teacher", "operator", "--database", server.database]);
  const pages = { [`/results/${id}`]: "রিনা", "/operator": "teacher", [`/projector/${id}`]: "রিনা" };
  for (const [address, text] of Object.entries(pages)) {
    if (address.startsWith("/projector")) await tab.driver.resize(1280, 720);
    await tab.open(address);
    await tab.expectText("body", text);
    await tab.photograph(address.match(/\w+/)[0]);
  }
});

const PAGES = {
  "/play?lang=bn": ".lobby",
  "/learn": ".lessons",
  "/puzzles/daily": "[data-piece]",
  "/analysis?moves=c4-c5": ".arrow",
  "/review": "textarea",
  "/privacy?lang=bn": "dt",
  "/about": "h1",
  "/sign-up?lang=hi": "input",
};

test("the other pages and the menu are drawn", async ({ tab }) => {
  for (const [address, selector] of Object.entries(PAGES)) {
    await tab.open(address);
    await tab
      .expect((css) => document.querySelector(css)?.getBoundingClientRect().width, selector)
      .toBeGreaterThan(0);
    await tab.photograph(address.match(/\w+/)[0]);
  }
  await tab.press("header nav > button:last-of-type");
  await tab.photograph("menu");
  await tab.press("dialog a[href='/analysis']");
  await tab.driver.resize(1100, 720);
  await tab.expect(() => document.querySelector(".board")?.clientHeight).toBeGreaterThan(500);
});

test("a second player is added, and gets the page", async ({ tab }) => {
  await tab.open("/learn");
  await tab.press("button", "Menu");
  await tab.press("button", "Add a player");
  await tab.expect(() => document.querySelectorAll("dialog input").length).toBe(1);
  await tab.call(() => (document.querySelector("dialog input").value = "Tuli"));
  await tab.press("dialog [type=submit]");
  await tab.expectText("h1", "Tuli");
});
