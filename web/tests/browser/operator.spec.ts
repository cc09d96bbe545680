import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { actionsOn, needsPassword } from "../../src/features/staff/actions";
import { expectAccessible } from "./axe";
import { operator } from "./operator";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

/** Fills in the sheet that is open, presses its button, and puts it away. */
async function confirm({ page }, fields, outcome = "Done.") {
  const sheet = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await sheet.getByLabel(label).fill(value);
  await sheet.locator("[type=submit]").tap();
  await expect(sheet).toContainText(outcome);
  await page.keyboard.press("Escape");
}

async function reportCheating(victim) {
  await victim.openGame();
  await victim.button("Options").tap();
  await victim.button("Report").tap();
  await victim.button("Cheating with a computer").tap();
  await expect(victim.page.getByText("Your report has gone to the moderators.")).toBeVisible();
}

test("a victim reports a cheat, and from a phone the operator voids their games and bans them", async ({
  visit,
  pair,
  server,
}) => {
  const { soldiers: cheat, t3rminators: victim } = await pair("b4-a5 d6-e5", PHONE);
  await victim.post(`/games/${victim.gameId}/resign`);
  await reportCheating(victim);
  await victim.page.goto("/operator");
  await expect(victim.page.getByText("This page is for the site’s moderators.")).toBeVisible();

  const boss = await operator(visit, server);
  const reports = boss.page.getByRole("region", { name: "Open reports" });
  await expect(reports).toContainText(`Cheating with a computer · ${victim.name}`);
  await expect(boss.link("The game")).toHaveAttribute("href", `/review/${victim.gameId}`);
  await expectAccessible(boss.page);
  for (const [action, outcome] of [
    ["Ban", "Done."],
    ["Void their rated games", "Games voided: 1."],
  ]) {
    await reports.getByRole("button", { name: `Act on ${cheat.name}` }).tap();
    await boss.button(action).tap();
    await confirm(boss, { "Your own password": PASSWORD }, outcome);
  }
  await expect(reports).toContainText("banned");
  await reports.getByRole("button", { name: `Act on ${cheat.name}` }).tap();
  await boss.button("Dismiss the reports").tap();
  await confirm(boss, {});
  await expect(reports).toContainText("Nothing is waiting.");
  await boss.page.getByText("What has been done").tap();
  await expect(boss.page.getByText(/^boss · /)).toHaveCount(3);

  await victim.page.goto(`/player/${cheat.name}`);
  await expect(victim.page.getByText("This player has been banned.")).toBeVisible();
  await expect(victim.button("Follow")).toBeVisible();
  await expect(victim.button("Challenge")).toBeHidden();
  await expect(victim.page.locator(".game-row")).toContainText("Voided");
  await expect(victim.page.locator(".game-row")).not.toContainText("Won");
  expect((await victim.get("/me")).rating).toBe(1000);
});

test("a cheat who has deleted their account is reported from the game, and voided", async ({
  visit,
  pair,
  server,
}) => {
  const { soldiers: cheat, t3rminators: victim } = await pair("b4-a5 d6-e5", PHONE);
  await victim.post(`/games/${victim.gameId}/resign`);
  await cheat.page.request.post("/api/v1/me/delete", { data: { password: PASSWORD } });
  await reportCheating(victim);

  const boss = await operator(visit, server);
  const reports = boss.page.getByRole("region", { name: "Open reports" });
  await expect(reports).toContainText(`${cheat.name} deleted`);
  await reports.getByRole("button", { name: `Act on ${cheat.name}` }).tap();
  await expect(boss.button("Ban")).toBeHidden();
  await boss.button("Void their rated games").tap();
  await confirm(boss, { "Your own password": PASSWORD }, "Games voided: 1.");
  expect((await victim.get("/me")).rating).toBe(1000);
});

async function choose(boss, name, action) {
  await boss.submit("Find", { "A name, or a tournament’s link": name });
  await boss.button(action).tap();
}

test("the operator finds a guest by the name on the screen, and exports and deletes them", async ({
  visit,
  server,
}) => {
  const [boss, guest] = [await operator(visit, server), await visit(null)];
  const { name } = await guest.post("/guests");
  await choose(boss, name.replace("#", ""), "Download their data");
  const download = boss.page.waitForEvent("download");
  await confirm(boss, { "Your own password": PASSWORD });
  expect(JSON.parse(await readFile(await (await download).path(), "utf8")).me.name).toBe(name);
  await choose(boss, name.replace("#", ""), "Delete the account");
  await confirm(boss, { "Your own password": PASSWORD });
  expect((await guest.get("/me")).code).toBe("not-signed-in");
});

test("a new password outlasts a stray tap and Escape", async ({ visit, server }) => {
  const [boss, mita] = [await operator(visit, server), await visit("mita")];
  await choose(boss, "mita", "Reset the password");
  await boss.submit("Reset the password", { "Your own password": PASSWORD });
  const shown = boss.page.getByRole("textbox", { name: "Their new password" });
  await expect(shown).toBeVisible();
  await boss.page.touchscreen.tap(5, 5);
  for (let press = 0; press < 3; press++) await boss.page.keyboard.press("Escape");
  await expect(shown).toBeVisible();
  await expectAccessible(boss.page);
  await mita.post("/sign-in", { name: "mita", password: await shown.inputValue() });
  await boss.button("I have kept it").tap();
  await expect(boss.page.getByRole("dialog")).toBeHidden();
});

test("an announcement and a planned stop reach a stranger's open page", async ({
  visit,
  server,
}) => {
  const [boss, stranger] = [await operator(visit, server), await visit(null, PHONE)];
  await stranger.page.goto("/play");
  await boss.button("Post an announcement").tap();
  await confirm(boss, { Announcement: "Back at <b>nine</b>" });
  await stranger.wake();
  await expect(stranger.page.getByText("Back at <b>nine</b>")).toBeVisible();
  await stranger.button("Close").tap();
  await stranger.page.reload();
  await expect(stranger.button("Find an opponent")).toBeVisible();
  await expect(stranger.page.locator(".announcement")).toBeHidden();

  await boss.button("Close").tap();
  await boss.button("Take the announcement down").tap();
  await confirm(boss, {});
  await boss.page.getByText("What has been done").tap();
  await expect(
    boss.page.getByRole("listitem").getByText("Take the announcement down"),
  ).toBeVisible();
  await boss.button("Post an announcement").tap();
  await confirm(boss, { Announcement: "Back at <b>nine</b>" });
  await expect(boss.page.locator(".announcement")).toBeVisible();

  await boss.button("Close").tap();
  await boss.button("Plan a stop").tap();
  await confirm(boss, { "Your own password": PASSWORD });
  await expect(boss.page.getByText("Games still in play: 0.")).toBeVisible();
  await stranger.button("Find an opponent").tap();
  await expect(stranger.page.getByRole("alert")).toContainText("The site is about to stop");
});

test("the page asks for the password for just those actions that the server needs it for", async ({
  visit,
  server,
}) => {
  const [boss, mita] = [await operator(visit, server), await visit("mita")];
  const { id } = await mita.post("/tournaments", { name: "Cup" });
  const subjects = [false, true].flatMap((is) => [{ is }, { is, tournament: id }]);
  const ofSite = [
    "announce",
    "plan-stop",
    "cancel-stop",
    "refuse-word",
    "doubt-word",
    "remove-word",
  ];
  const tasks = [
    ...subjects.flatMap((subject) =>
      actionsOn(subject, "operator").map((action) => ({ action, subject })),
    ),
    ...ofSite.map((action) => ({ action })),
  ];
  for (const task of tasks.filter(({ action }) => action !== "export")) {
    const about = task.subject?.tournament ? { tournament: id } : { player: "mita" };
    const data = { action: task.action, text: "Riverside", ...about };
    const reply = await boss.page.request.post("/api/v1/moderation/actions", { data });
    const refusal = reply.ok() ? null : (await reply.json()).code;
    expect(refusal, task.action).toBe(needsPassword(task) ? "wrong-password" : null);
  }
});

test("a planned stop takes down the countdown to a round", async ({ visit, server }) => {
  const [boss, mita] = [await operator(visit, server), await visit("mita", PHONE)];
  const { id } = await boss.post("/tournaments", { name: "Cup", rounds: 2, break_seconds: 600 });
  for (const player of [boss, mita]) await player.post(`/tournaments/${id}/join`, {});
  const { rounds } = await boss.post(`/tournaments/${id}/rounds`, { round: 1 });
  await boss.post(`/games/${rounds[0].pairings[0].game}/resign`);
  await mita.post(`/tournaments/${id}/join`, {});
  await mita.page.goto("/learn");
  await expect(mita.page.getByRole("timer")).toBeVisible();
  await boss.post("/moderation/actions", { action: "plan-stop", password: PASSWORD });
  await mita.wake();
  await expect(mita.page.getByText("The site is about to stop")).toBeVisible();
  await expect(mita.page.getByRole("timer")).toBeHidden();
});

test("a round that a planned stop puts off says why it waits", async ({ visit, server }) => {
  const [boss, mita] = [await operator(visit, server), await visit("mita", PHONE)];
  const { id } = await boss.post("/tournaments", { name: "Cup", rounds: 2, break_seconds: 5 });
  for (const player of [boss, mita]) await player.post(`/tournaments/${id}/join`, {});
  const { rounds } = await boss.post(`/tournaments/${id}/rounds`, { round: 1 });
  await boss.post("/moderation/actions", { action: "plan-stop", password: PASSWORD });
  await boss.post(`/games/${rounds[0].pairings[0].game}/resign`);
  await mita.page.goto(`/tournament/${id}`);
  const why = mita.page.getByText("The next round waits until the site starts games again.");
  await expect(why).toBeVisible({ timeout: 20_000 });
});

test("anybody can read who runs the site and what it stores, and a bad name is refused in words", async ({
  visit,
  server,
}) => {
  await server.stop("SIGTERM");
  await server.start("--operator", "Riverside <School>", "--contact", "help@school.example");
  const stranger = await visit(null, PHONE);
  await stranger.page.goto("/sign-up");
  await stranger.submit("Create account", { Name: "M0derator", Password: PASSWORD });
  await expect(stranger.page.getByRole("alert")).toContainText("the site’s own");
  await stranger.link("Privacy").tap();
  await expect(stranger.page.getByRole("term")).toHaveCount(14);
  await expectAccessible(stranger.page);
  await stranger.link("About").tap();
  await expect(stranger.page.getByText("Riverside <School>")).toBeVisible();
  await expect(stranger.link("help@school.example")).toHaveAttribute(
    "href",
    "mailto:help@school.example",
  );
});
