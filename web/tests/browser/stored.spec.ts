// What release 47c0e5b kept in a browser opens whole. These values never change.

import { expect } from "@playwright/test";
import { startGame } from "./acquaintances";
import { test } from "./site";

/** A day after the last solved puzzle. */
const NOW = new Date(2027, 2, 24, 12);

const CHOICES = {
  minutes: "30",
  "zen-level": "zen-tiger",
  "zen-side": "t3rminators",
  "one-clock": "true",
  "rated-only": "true",
  friendly: "true",
  muted: "true",
  "greetings-muted": "true",
};

const PARTS = {
  lessons: '{"format":1,"done":["capture","step"]}',
  puzzles: '{"format":1,"done":["05e7a6","bb0926"]}',
  "daily-puzzle":
    '{"format":1,"runs":[[20880,20881],[20897,20900]],"day":20900,"streak":4,"seen":[20890]}',
  "puzzle-level": '{"format":1,"level":"hard","run":1,"last":"05e7a6","at":1805000000000}',
  mistakes:
    `{"format":1,"mistakes":[{"start":"TTT/TTT/TTTTT/TTTTT/5/SSSSS/SSSSS/SSS/SSS s 0","prelude":["b4-a5"],"played":"c6-c5",` +
    '"goal":"level","answers":["d6-e5"],"solved":true,"at":1805000000001}],' +
    '"retired":[{"id":"1x2y3z","at":1805000000000}]}',
  ladder:
    '{"format":1,"games":[{"id":"device-1805000000000","level":"zen-fox","result":"win","at":1805000000002}]}',
};

/** Stores the values before the site has been opened in this tab. */
async function store(page, local, session = {}) {
  await page.goto("/healthz");
  await page.evaluate(
    (areas) => {
      for (const [area, values] of Object.entries(areas)) {
        for (const [key, value] of Object.entries(values)) {
          window[area].setItem(`guti.${key}`, value.replace("NOW", Date.now()));
        }
      }
    },
    { localStorage: local, sessionStorage: session },
  );
}

const stored = (page, key) => page.evaluate((name) => localStorage.getItem(`guti.${name}`), key);

test("the choices, the face and the language", async ({ visit }) => {
  const mita = await visit("mita");
  const { page } = mita;
  const { id } = await mita.get("/me");
  const face = '{"format":1,"face":"face-7","owner":"mita","unsent":true}';
  const kept = { ...CHOICES, notifications: id, "read-notice": "Back at nine" };
  await store(page, { ...kept, face, "tab-message": "seek 0.5" }, { "watch-limit": "24" });
  await page.route("**/v1/notice", (route) =>
    route.fulfill({ json: { announcement: "Back at nine", stopping: false } }),
  );

  await page.goto("/play");
  await expect(page.locator(".lobby-options [type=checkbox]:checked")).toHaveCount(3);
  await expect(page.locator(".lobby-options summary")).toContainText("30 minutes");
  await mita.playLevel("Zen Tiger");
  await mita.arriveAtZen();
  expect(await mita.zenGame()).toMatchObject({
    minutes: 30,
    opponent: "zen-tiger",
    side: "t3rminators",
  });
  await mita.button("Options").click();
  await expect(mita.button("Unmute sounds")).toBeVisible();
  await expect(page.locator(".announcement")).toBeHidden();
  await expect.poll(async () => (await mita.get("/me")).face).toBe("face-7");

  await Promise.all([page.waitForRequest(/against=zen.*limit=24/), page.goto("/watch")]);
  for (const [key, value] of Object.entries(kept)) expect(await stored(page, key)).toBe(value);
  await store(page, { language: "bn" });
  await page.goto("/play");
  await expect(page).toHaveTitle(/ষোলো গুটি/);
});

test("progress, with what waits for an account that has left", async ({ visit }) => {
  const mita = await visit("mita");
  const { page } = mita;
  const { id } = await mita.get("/me");
  const unsent = `{"${id}":{"lessons":{"format":1,"done":["chain"]}}}`;
  const progress = `{"format":1,"owner":{"id":"7","guest":true},"saved":"","unsent":${unsent},"found":{}}`;
  await store(page, { ...PARTS, progress });
  await page.clock.setFixedTime(NOW);

  await page.goto("/puzzles");
  await expect(page.getByText("4-day streak")).toBeVisible();
  const { "daily-puzzle": _, lessons, ...others } = PARTS;
  await expect
    .poll(async () => (await mita.get("/me/progress")).parts)
    .toMatchObject({
      ...Object.fromEntries(Object.entries(others).map(([name, text]) => [name, JSON.parse(text)])),
      lessons: { done: ["capture", "chain", "step"] },
      "daily-puzzle": { runs: JSON.parse(PARTS["daily-puzzle"]).runs, seen: [20890] },
    });
});

test("a game on the device, and a record that was being reviewed", async ({ visit }) => {
  const mita = await visit();
  const { page } = mita;
  const game =
    `{"format":1,"began":1805000000000,"opponent":"zen-fox","side":"t3rminators","start":"",` +
    '"moves":["c4-c5","c6xc4","c3xc5"],"given":0,"minutes":15,"clock":{"soldiers_ms":898391.7,' +
    '"t3rminators_ms":887204.1,"move_ms":113350.3},"outcome":null,"facing":false}';
  const file = '[Soldiers "Mita"]\n\n1. c4-c5 *\n\n[Soldiers "Rafi"]\n\n1. b4-a5 *\n';
  const tab = { flipped: "/local", "record-text": "1. c4-c5", "record-file": file };
  await store(page, { "local-game": game }, tab);

  await page.goto("/local");
  await mita.expectBoardAfter("c4-c5 c6xc4 c3xc5");
  await expect(mita.plate("Soldiers")).toContainText(/Zen Fox.*14:5\d/);
  expect(await mita.bottomSide()).toBe("soldiers");
  await page.goto("/review");
  await expect(page.locator("textarea")).toHaveValue("1. c4-c5");
  await expect(page.getByRole("main")).toContainText(/Mita.*Rafi/);
});

test("a seek, an accepted invitation and an unsent move", async ({ visit }) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  const { page } = mita;
  const terms = '{"minutes":30,"any_clock":true,"casual":true}';
  const seek = `{"stage":"standing","terms":${terms},"readyTicks":0}`;
  await store(page, {}, { activity: `{"at":NOW,"name":"mita","seek":${seek},"accepted":null}` });
  await page.goto("/play");
  await mita.expectSeek(JSON.parse(terms));

  const { id } = await rafi.post("/invitations", {});
  await store(page, {}, { activity: `{"at":NOW,"name":"mita","seek":null,"accepted":"${id}"}` });
  await page.goto(`/invite/${id}`);
  await expect.poll(async () => (await rafi.get(`/invitations/${id}`)).friend?.name).toBe("mita");

  await page.goto("/healthz");
  await startGame(mita, rafi, []);
  const { soldiers, version } = await mita.game();
  const first = soldiers.name === "mita" ? mita : rafi;
  const move = `{"at":NOW,"game":"${first.gameId}","version":${version},"after":[],"move":"b4-a5"}`;
  await store(first.page, { "unsent-move": move, "greetings-muted": "true" });
  await first.openGame();
  await first.expectStored("b4-a5");
  await first.button("Options").click();
  await expect(first.button("Unmute greetings")).toBeVisible();
});

test("a recovery code that is on show, and the page to go back to", async ({ visit }) => {
  const mita = await visit("mita");
  const shown = '{"is":"shown","name":"mita","code":"ABCD-EFGH","occasion":"signUp"}';
  await store(mita.page, {}, { "recovery-code": shown, return: "/leaderboard?week" });
  await mita.page.goto("/sign-up");
  expect(await mita.keepCode()).toBe("ABCD-EFGH");
  await expect(mita.page).toHaveURL("/leaderboard?week");
});
