import { expect } from "@playwright/test";
import { beat, comeOnline, follow, startGame, test } from "./acquaintances";
import { expectAccessible } from "./axe";
import { followMenu } from "./menu";
import { PHONE } from "./site";

const rowsOf = (page, name) => page.getByRole("region", { name }).getByRole("listitem");

/** Sends the challenge in the open sheet, and gives the invitation whose page that leads to. */
async function sendChallenge(player) {
  await player.press(player.button("Send the challenge"));
  await player.page.waitForURL(/\/invite\//);
  await expect(player.page.getByRole("dialog")).toBeHidden();
  return player.get(`/invitations/${player.page.url().split("/").at(-1)}`);
}

test("a player who is found and followed shows as playing, with your score", async ({
  visit,
  absent,
}) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  const rafi = await visit("rafi");
  await page.goto("/learn");
  await followMenu(page, "People");
  await expect(page.getByText("Open a player’s profile and choose Follow.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("searchbox").fill("rx");
  await expect(page.getByText("No name here has “rx”.")).toBeVisible();
  await page.getByRole("searchbox").fill("RA ");
  await mita.link(/^rafi/).tap();
  await mita.button("Follow").tap();
  await expect(mita.button("Unfollow")).toBeVisible();
  await page.goBack();
  await expect(mita.link(/^rafi/)).toBeVisible();
  await expect(page.getByRole("searchbox")).toHaveValue("RA ");
  await page.getByRole("searchbox").clear();
  await expect(rowsOf(page, "You follow")).toHaveText(["rafi 1000 Challenge"]);

  await comeOnline(rafi, mita);
  await page.goto("about:blank");
  await beat(mita, rafi);
  await startGame(rafi, await absent("tuli"));
  await page.goto("/people");
  for (const list of ["You follow", "Recent opponents"]) {
    await expect(rowsOf(page, list)).toContainText([
      "997 Playing nowYou: 1 won · 0 drawn · 0 lost",
    ]);
  }
  await expectAccessible(page);
  await mita.link("Watch rafi play").first().tap();
  await expect(page).toHaveURL(`/game/${rafi.gameId}`);

  await follow(mita, "tuli");
  await page.goto("/");
  const online = page.locator(".people-section", { hasText: "Online, of those you follow" });
  await expect(online.getByRole("listitem")).toHaveText([/^rafi/]);
});

test("a challenge has the chosen terms, and says what it replaces", async ({ visit, absent }) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  const [rafi, tuli] = [await absent("rafi"), await absent("tuli")];
  await mita.post("/invitations", { minutes: 15 });
  await page.goto("/player/rafi");
  await mita.button("Challenge rafi").tap();
  const sheet = page.getByRole("dialog", { name: "Challenge" });
  await expect(sheet).toContainText("This replaces your open invitation");
  await sheet.getByRole("radio", { name: "30" }).tap();
  await sheet.getByRole("radio", { name: /^Friendly/ }).tap();
  await expectAccessible(page);
  expect(await sendChallenge(mita)).toMatchObject({
    to: { name: "rafi" },
    minutes: 30,
    rated: false,
  });
  expect((await rafi.get("/me")).challenges).toMatchObject([{ from: "mita" }]);

  const theirs = await tuli.post("/invitations", { minutes: 10, to: "mita" });
  await page.goto("/player/tuli");
  await mita.button("Challenge tuli").tap();
  await expect(sheet).toContainText("This replaces your open challenge to rafi.");
  await expect(sheet.getByRole("link", { name: "Answer" })).toHaveAttribute(
    "href",
    `/invite/${theirs.id}`,
  );
  expect(await sendChallenge(mita)).toMatchObject({
    to: { name: "tuli" },
    minutes: 30,
    rated: false,
  });

  // The refusal comes once from the server, and from then on before anything is sent.
  await page.goto("/player/rafi");
  await mita.button("Challenge rafi").tap();
  await expect(mita.button("Send the challenge")).toBeVisible();
  const data = { challenges_from: "nobody", shows_online: true };
  await expect(await rafi.page.request.put("/api/v1/me/privacy", { data })).toBeOK();
  await mita.button("Send the challenge").tap();
  await expect(sheet.getByRole("alert")).toHaveText("That player is not accepting this from you.");
  await page.keyboard.press("Escape");
  await expect(mita.button("Challenge rafi")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(sheet).toContainText("This player is not taking challenges from you.");
  await expect(mita.button("Send the challenge")).toBeHidden();
});

test("a bot is always labelled, and a stranger may challenge it but not a person", async ({
  visit,
  absent,
}) => {
  const stranger = await visit(undefined, PHONE);
  const { page } = stranger;
  const [bot, rafi] = [await visit("robo"), await absent("rafi")];
  await bot.post("/me/bot");
  await beat(rafi, bot);
  await comeOnline(bot, stranger);

  await page.goto("/player/rafi");
  await expect(page.locator(".profile tbody tr")).toHaveText(["People000", "Computers100"]);
  await expect(page.locator(".game-row")).toContainText("robo computer");
  await stranger.button("Challenge rafi").tap();
  await expect(page.getByRole("dialog")).toContainText("you need an account");

  await page.goto("/people");
  await expect(rowsOf(page, "Computers online")).toHaveText(["robo computerOnlineChallenge"]);
  await stranger.link(/^robo/).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("robo computer");
  await expect(page.locator(".game-row")).toContainText(/^rafi .*Lost$/);
  await expect(page.getByRole("main")).not.toContainText("Rating");
  await stranger.button("Challenge robo (computer)").tap();
  await expect(page.getByRole("dialog")).toContainText("A game with a computer is not rated.");
  await expect(page.getByRole("radio")).toHaveCount(4);
  expect(await sendChallenge(stranger)).toMatchObject({ to: { name: "robo" }, rated: false });
  expect(await stranger.get("/me")).toMatchObject({ guest: true });
});

test("a guest can challenge a recent opponent again, unrated", async ({ visit, absent }) => {
  const guest = await visit(undefined, PHONE);
  guest.name = (await guest.post("/guests")).name;
  await beat(await absent("rafi"), guest);
  await guest.page.goto("/people");
  await guest.button("Challenge rafi").tap();
  await expect(guest.page.getByRole("dialog")).toContainText("A game with a guest is not rated.");
  expect(await sendChallenge(guest)).toMatchObject({ to: { name: "rafi" }, rated: false });
});

test("a block is asked about first, ends following, and can be undone", async ({
  visit,
  absent,
}) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  await beat(await absent("rafi"), mita);
  await follow(mita, "rafi");
  await page.goto("/player/rafi");
  await expect(page.locator(".own-score")).toContainText("0 won · 0 drawn · 1 lost");
  const actions = page.locator(".profile").getByRole("button");
  await mita.button("Block").tap();
  await mita.button("Don’t block").tap();
  await expect(actions).toHaveText(["Challenge", "Unfollow", "Block", "Report"]);
  expect((await mita.get("/me/blocked")).players).toEqual([]);

  await mita.button("Block").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Block", exact: true }).tap();
  await expect(actions).toHaveText(["Unblock", "Report"]);
  await expectAccessible(page);
  await mita.button("Unblock").tap();
  await expect(actions).toHaveText(["Challenge", "Follow", "Block", "Report"]);
});
