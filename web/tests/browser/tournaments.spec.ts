import { spawnSync } from "node:child_process";
import { expect, request } from "@playwright/test";
import { expectAccessible } from "./axe";
import { BINARY } from "./binary";
import { PHONE, test } from "./site";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

const standings = ({ page }) => page.getByRole("table", { name: "Standings" }).getByRole("row");
const pairings = ({ page }) => page.getByRole("region", { name: "Pairings" }).getByRole("listitem");

/** A pupil who has no page, and joins through the API. */
async function unseenPupil(baseURL, id, name) {
  const pupil = await request.newContext({ baseURL });
  await pupil.post("/api/v1/guests");
  await expect(await pupil.post(`/api/v1/tournaments/${id}/join`, { data: { name } })).toBeOK();
  return pupil;
}

/** Plays out every game of the round through the API. The Soldiers win, unless a `loser` is named. */
async function finishRound(teacher, id, clients, loser) {
  const { rounds } = await teacher.get(`/tournaments/${id}`);
  for (const { soldiers, t3rminators, game } of rounds.at(-1).pairings) {
    const post = (name, action, data) =>
      clients[name].post(`/api/v1/games/${game}/${action}`, { data });
    await post(soldiers, "moves", { turn: 0, move: "b4-a5" });
    await post(t3rminators, "moves", { turn: 1, move: "d6-e5" });
    await expect(await post(loser ?? t3rminators, "resign")).toBeOK();
  }
}

async function startRound(teacher, round, pupils) {
  await teacher.press(teacher.button(`Start round ${round}`));
  for (const { page } of pupils) await page.waitForURL(/\/game\/.*tournament=/);
}

test("a class plays a championship over plain HTTP, through a late joiner, a dead phone and a restart", async ({
  visit,
  server,
  baseURL,
}) => {
  test.slow();
  const teacher = await visit("Miss Roy");
  await teacher.page.goto("/tournaments");
  await teacher.press(teacher.button("Make a tournament"));
  await teacher.page.getByLabel("Rounds").selectOption("3");
  await expectAccessible(teacher.page);
  await teacher.submit("Create the tournament", { "Tournament’s name": "Class 7 <b>cup</b>" });
  await expect(teacher.page.getByRole("heading", { level: 1 })).toHaveText("Class 7 <b>cup</b>");
  const id = teacher.page.url().split("/").at(-1);
  const room = await visit(null, PROJECTOR);
  await room.page.goto(`/projector/${id}`);
  const code = await room.page.locator(".join-code").textContent();

  // A name other than the loopback's makes the page insecure, as it is on a school's network.
  const school = baseURL.replace("127.0.0.1", "school.test");
  const phone = async () => {
    const pupil = await visit(null, { ...PHONE, baseURL: school });
    const outside = (address) => address.hostname !== "school.test";
    await pupil.page.route(outside, (route) => expect(route.request().url()).toBeNull());
    return pupil;
  };
  const clientOf = async ({ page }) => {
    const [{ name, value }] = await page.context().cookies();
    return request.newContext({ baseURL, extraHTTPHeaders: { cookie: `${name}=${value}` } });
  };
  const [rina, mita] = [await phone(), await phone()];
  await rina.page.goto("/join");
  expect(await rina.page.evaluate(() => isSecureContext)).toBe(false);
  await rina.submit("Go", { Code: code });
  await rina.submit("Join", { "Your name in this tournament": "রিনা" });
  await expect(rina.button("Withdraw")).toBeVisible();
  await mita.page.goto(`/tournament/${id}`);
  await mita.submit("Join", { "Your name in this tournament": "রিনা" });
  await expect(mita.page.getByRole("alert")).toContainText("That name is taken");
  await expect(mita.page.getByText("Ask the organiser for a pass")).toBeVisible();
  await mita.submit("Join", { "Your name in this tournament": "Mita" });
  await expect(mita.button("Withdraw")).toBeVisible();
  await expectAccessible(mita.page);
  const clients = { রিনা: await clientOf(rina), Mita: await clientOf(mita) };
  for (const name of ["Rafi", "Tuli"]) clients[name] = await unseenPupil(baseURL, id, name);
  await expect(room.page.getByRole("listitem")).toHaveText(["Tuli", "Rafi", "Mita", "রিনা"]);

  await mita.page.getByRole("link", { name: "Puzzles" }).tap();
  await teacher.press(teacher.button("Start round 1"));
  await expect(mita.page.getByRole("alert")).toContainText("Round 1 starts in");
  await Promise.all([rina, mita].map(({ page }) => page.waitForURL(/\/game\/.*tournament=/)));
  await expect(rina.page.locator(".plate.near")).toContainText("রিনা");
  await expect(room.page.locator(".live-games .board")).toHaveCount(2);
  await expectAccessible(room.page);
  for (const name of ["Lata", "Bijoy"]) clients[name] = await unseenPupil(baseURL, id, name);
  await finishRound(teacher, id, clients);
  await expect(rina.result).toBeVisible();
  // With no wake lock, a playing video keeps the phone awake for the next round.
  await expect(rina.page.locator("video")).toHaveJSProperty("readyState", 4);
  await expect(rina.page.locator("video")).toHaveJSProperty("paused", false);
  await rina.result.getByRole("link", { name: "Review" }).tap();
  await expect(rina.page.locator(".study-players")).toContainText("রিনা");
  await rina.page.goto(`/tournament/${id}`);
  await expect(rina.page.getByRole("region", { name: "Your place" })).toContainText(
    /Place \d · [01] point/,
  );

  await server.stop("SIGKILL");
  await server.start();
  await expect(teacher.page.getByText("Round 1 of 3 is over.")).toBeVisible();
  await startRound(teacher, 2, [rina]);
  await expect(pairings(teacher)).toHaveCount(3);
  const game = new URL(rina.page.url()).pathname;
  await rina.page.close();
  await teacher.press(teacher.button("Manage রিনা"));
  await teacher.press(teacher.button("Give a pass for another phone"));
  const pass = await teacher.page.getByRole("dialog").locator(".join-code").textContent();
  await expectAccessible(teacher.page);
  await teacher.press(teacher.page.getByRole("dialog").getByRole("button", { name: "Close" }));
  const spare = await phone();
  await spare.page.goto(`/join/${pass.replaceAll(" ", "")}`);
  await spare.page.waitForURL((address) => address.pathname === game);
  await expect(spare.page.locator(".plate.near")).toContainText("রিনা");
  clients.রিনা = await clientOf(spare);
  await finishRound(teacher, id, clients);

  await expect(pairings(teacher).first()).toContainText("1 – 0");
  await teacher.press(teacher.button("Correct the result of board 1"));
  await teacher.press(teacher.button("A draw"));
  await expect(pairings(teacher).first()).toContainText("½ – ½ corrected");
  await spare.link("Back to the tournament").tap();
  await startRound(teacher, 3, [spare]);
  await finishRound(teacher, id, clients);
  const [winner] = (await teacher.get(`/tournaments/${id}`)).standings;
  await expect(room.page.getByRole("list", { name: "Podium" })).toContainText(winner.name);
  await expect(standings(room)).toHaveCount(7);
  expect(await teacher.download(teacher.link("Standings for a spreadsheet"))).toContain('"রিনা"');
  expect((await teacher.download(teacher.link("Every game"))).match(/\[Event /g)).toHaveLength(8);
  await expectAccessible(teacher.page);
  await teacher.press(teacher.link("Results and certificates"));
  await expect(teacher.page.getByRole("article")).toContainText("Round 3");
  await expectAccessible(teacher.page);
  await teacher.page.getByLabel("Certificates for all").check();
  await expect(teacher.page.getByRole("article")).toHaveCount(6);
  await expect(teacher.page.getByRole("article").first()).toContainText(
    `${winner.name}won first place in`,
  );
});

test("the weekly tournament shows on the front page, the home and the lobby, with its calendar file", async ({
  visit,
  server,
}) => {
  const weekly = [
    "tournaments",
    "weekly",
    "friday",
    "20:00",
    "Asia/Dhaka",
    "--database",
    server.database,
  ];
  expect(String(spawnSync(BINARY, weekly).stdout)).toContain("Every friday 20:00 Asia/Dhaka");
  const inIndia = { ...PHONE, timezoneId: "Asia/Kolkata" };
  const [stranger, mita] = [await visit(null, inIndia), await visit("mita", inIndia)];
  const when = /\d{4}, Friday,? 19:30/;
  await stranger.page.goto("/");
  await stranger.page.getByRole("navigation", { name: "More to do" }).scrollIntoViewIfNeeded();
  await expect(stranger.page.getByRole("link", { name: "Weekly tournament" })).toContainText(when);
  await mita.page.goto("/");
  await expect(mita.link("Weekly tournament")).toContainText(when);
  await mita.page.goto("/play");
  expect(await mita.download(mita.link("Add to your calendar"))).toContain("T140000Z");
  await mita.link("Weekly tournament").tap();
  await mita.button("Join").tap();
  await expect(mita.link("mita")).toHaveAttribute("href", "/player/mita");
  await expectAccessible(mita.page);
  await mita.button("Withdraw").tap();
  await mita.page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).tap();
  await expect(mita.page.getByText("You have withdrawn.")).toBeVisible();
});

test("an absent player is told on any page, comes back, and is called to an unannounced round", async ({
  visit,
  baseURL,
}) => {
  const [teacher, mita] = [await visit("teacher"), await visit("mita", PHONE)];
  const { id } = await teacher.post("/tournaments", { name: "Cup", rounds: 1 });
  await mita.post(`/tournaments/${id}/join`, {});
  const clients = { mita: mita.page.request, Rafi: await unseenPupil(baseURL, id, "Rafi") };
  await teacher.post(`/tournaments/${id}/statuses`, { number: 0, status: "absent" });
  await mita.page.goto("/learn");
  await mita.page.route("**/tournaments/*/*", (route) => route.fulfill({ status: 400 }), {
    times: 1,
  });
  await mita.button("I am back").tap();
  await expect(mita.page.locator(".reminder").getByRole("alert")).toBeVisible();
  await mita.button("I am back").tap();
  await expect(mita.button("I am back")).toBeHidden();
  await teacher.post(`/tournaments/${id}/rounds`, { round: 1 });
  await expect(mita.page.getByRole("alert")).toContainText("To your board!");
  await mita.page.waitForURL(/tournament=/);
  await finishRound(teacher, id, clients, "Rafi");
  await expect(mita.link("Back to the tournament")).toBeVisible();
  await mita.page.goto("/player/mita");
  await expect(mita.page.getByRole("region", { name: "Podiums" })).toContainText("Cup");
});

test("a pupil who is removed before the first round is let back, and joins under a better name", async ({
  visit,
}) => {
  const [teacher, pupil] = [await visit("teacher", PHONE), await visit(null, PHONE)];
  const { id } = await teacher.post("/tournaments", { name: "Cup" });
  await pupil.page.goto(`/tournament/${id}`);
  await pupil.submit("Join", { "Your name in this tournament": "Rnia" });
  await teacher.page.goto(`/tournament/${id}`);
  await teacher.button("Manage Rnia").tap();
  await teacher.button("Remove from the tournament").tap();
  await expect(pupil.page.getByText("You were removed from this tournament.")).toBeVisible();
  await expect(teacher.page.getByText("Rnia · removed")).toBeVisible();
  await expectAccessible(teacher.page);
  await teacher.button("Manage Rnia").tap();
  await teacher.button("Let them join again").tap();
  await pupil.submit("Join again", { "Your name in this tournament": "Rina" });
  await expect(teacher.button("Manage Rina")).toBeVisible();
});

test("between rounds, the list of rounds offers none that would end the tournament", async ({
  visit,
  baseURL,
}) => {
  const teacher = await visit("teacher");
  const { id } = await teacher.post("/tournaments", { name: "Cup", rounds: 3 });
  const clients = {};
  for (const name of ["Rafi", "Rina"]) clients[name] = await unseenPupil(baseURL, id, name);
  await teacher.post(`/tournaments/${id}/rounds`, { round: 1 });
  await teacher.page.goto(`/tournament/${id}`);
  await teacher.page.getByText("Rounds, breaks and ending").click();
  const fewest = teacher.page
    .getByRole("combobox", { name: /^Rounds/ })
    .getByRole("option")
    .first();
  await expect(fewest).toHaveAttribute("value", "1");
  await finishRound(teacher, id, clients);
  await expect(fewest).toHaveAttribute("value", "2");
});

/** A teacher, and two accounts who are at their board of round 1, the Soldiers first. */
async function atBoard(visit) {
  const teacher = await visit("teacher");
  const players = [await visit("mita", PHONE), await visit("rafi", PHONE)];
  const { id } = await teacher.post("/tournaments", { name: "Cup", rounds: 2 });
  for (const player of players) await player.post(`/tournaments/${id}/join`, {});
  const { rounds } = await teacher.post(`/tournaments/${id}/rounds`, { round: 1 });
  const [{ game, soldiers }] = rounds[0].pairings;
  if (soldiers !== "mita") players.reverse();
  for (const player of players) {
    player.gameId = game;
    await player.openGame();
  }
  return { teacher, id, players };
}

test("resigning before a first move is told as the forfeit that it is", async ({ visit }) => {
  const [soldiers, t3rminators] = (await atBoard(visit)).players;
  await t3rminators.button("Resign").tap();
  const question = t3rminators.page.getByRole("dialog");
  await expect(question).toContainText("Your opponent will win.");
  await question.getByRole("button", { name: "Resign" }).tap();
  await expect(soldiers.result).toContainText(/You won!.*lost by forfeit/);
  await expect(t3rminators.result).toContainText("You lost");
  await soldiers.page.goto(`/player/${soldiers.name}`);
  await expect(soldiers.page.locator(".game-end")).toHaveText(/by forfeit\s*Won/);
});

test("those who are playing are told that the tournament was ended", async ({ visit }) => {
  const { teacher, id, players } = await atBoard(visit);
  await teacher.post(`/tournaments/${id}/end`);
  await players[0].button("Tournament ended").tap();
  await expect(players[0].page.getByRole("dialog")).toContainText("only if the organiser enters");
  await players[1].button("Resign").tap();
  await expect(players[1].page.getByRole("dialog")).toContainText("nobody wins");
});
