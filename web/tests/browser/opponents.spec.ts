import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { PASSWORD, Visitor } from "./visitor";

test("a rematch is declined, withdrawn and then accepted, and a spectator follows it @journey", async ({
  pair,
  visit,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  const watcher = await visit();
  const { gameId } = soldiers;
  watcher.gameId = gameId;
  for (const person of [soldiers, t3rminators, watcher]) await person.openGame();
  await watcher.button("Options").click();
  await watcher.button("Flip the board").click();
  await watcher.openGame();
  expect((await watcher.centreOf("c9")).y).toBeGreaterThan((await watcher.centreOf("c1")).y);
  await expect(soldiers.page.getByRole("link", { name: "Review" })).toHaveCount(0);

  await soldiers.button("Resign").click();
  await soldiers.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await t3rminators.button("Look at the board").click();
  await expect(soldiers.result).toContainText("A rematch is rated too.");
  await soldiers.button("Rematch").click();
  await expect(t3rminators.result).toContainText("Your opponent wants a rated rematch.");
  await expectAccessible(t3rminators.page);
  await t3rminators.button("Decline").click();
  await expect(soldiers.result).toContainText("Your opponent declined.");
  await expect(soldiers.button("Rematch")).toBeDisabled();

  await t3rminators.button("Rematch").click();
  await expect(soldiers.button("Accept")).toBeVisible();
  await t3rminators.button("Withdraw").click();
  await expect(soldiers.result).toContainText("The offer was withdrawn.");

  // Whoever has been declined cannot offer again.
  await t3rminators.button("Rematch").click();
  await soldiers.button("Accept").click();
  await watcher.page.getByRole("link", { name: "Go to the rematch" }).click();
  const { rematch } = await soldiers.game();
  for (const person of [soldiers, t3rminators, watcher]) {
    await expect(person.page).toHaveURL(`/game/${rematch.game}`);
    await person.expectBoardAfter("");
  }
});

test("players greet each other until one mutes it, and see when the other has gone", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", PHONE);
  const theirs = soldiers.plate("T3rminators");
  async function greet(player, phrase) {
    await player.button("Send a greeting").tap();
    await player.button(phrase).tap();
  }
  await soldiers.page.clock.install();
  await soldiers.openGame();
  await t3rminators.openGame();
  await expect(theirs).toContainText("connected");
  await greet(t3rminators, "Good luck!");
  await expect(theirs).toContainText("Good luck!");
  await expect(soldiers.page.getByRole("log")).toContainText(
    `${t3rminators.name} says: Good luck!`,
  );

  await soldiers.button("Options").tap();
  await expectAccessible(soldiers.page);
  await soldiers.button("Mute greetings").tap();
  await soldiers.page.reload();
  await expect(theirs).toContainText("connected");
  await greet(t3rminators, "Oops!");
  await expect(t3rminators.plate("T3rminators")).toContainText("Oops!");
  // Their own greeting comes back after the other, so by then that one has been passed over.
  await greet(soldiers, "Thanks!");
  await expect(soldiers.plate("Soldiers")).toContainText("Thanks!");
  await expect(soldiers.page.getByRole("log")).not.toContainText("Oops!");

  await t3rminators.page.close();
  await expect(async () => {
    await soldiers.page.clock.fastForward(1000);
    expect(await theirs.textContent()).toContain("offline");
  }).toPass({ intervals: [50] });
});

for (const [who, game] of [
  ["mita", "a rated 10-minute game"],
  [null, "a friendly 10-minute game"],
]) {
  test(`${who ?? "a guest"} leaves Zen for a person who is waiting, and loses nothing by it`, async ({
    visit,
  }) => {
    const [player, rafi] = [await visit(who, PHONE), await visit("rafi")];
    if (!who) await player.post("/guests");
    await player.page.goto("/local?opponent=zen-calm");
    await player.play("c4-c5");
    await expect(player.moveList).toHaveCount(2);
    await rafi.post("/seeks", { minutes: 10, casual: true });
    await player.button("A person is waiting").tap();
    await expect(player.page.getByRole("dialog")).toContainText(game);
    await player.button("Switch").tap();
    await expect(player.page.locator(".plate.far")).toContainText("rafi");
    expect(await player.zenGame()).toMatchObject({ moves: ["c4-c5", "c6xc4"], outcome: null });
  });
}

test("a guest can download a game's record, and keeps the seat on signing up", async ({
  visit,
}) => {
  const guest = await visit(undefined, PHONE);
  const { page } = guest;
  await guest.post("/guests");
  const wish = { opponent: "zen-master", side: "soldiers", minutes: 30 };
  guest.gameId = (await guest.post("/games", wish)).id;
  await guest.openGame();
  await guest.post(`/games/${guest.gameId}/resign`);
  await expect(guest.result.getByRole("link", { name: "Sign up to keep" })).toBeVisible();
  const saved = page.waitForEvent("download");
  await guest.button("Share").tap();
  await guest.button("Download the record").tap();
  expect(readFileSync(await (await saved).path(), "utf8")).toContain('[T3rminators "Zen Master"]');
  guest.gameId = (await guest.post("/games", wish)).id;
  await guest.openGame();

  // Behind the page's back. It asks who the visitor is only once the new cookie is there.
  guest.name = "mita";
  const signedUp = page
    .route("**/v1/session", (route) => signedUp.then(() => route.continue()))
    .then(() => guest.signUp());
  await signedUp;
  await guest.play("b4-a5");
  await expect(guest.moveList).toHaveCount(2);
  await expect(guest.plate("Soldiers")).toContainText("mita");
  await expect(guest.status).toContainText("Your turn");
});

test("a guest keeps the seat when another tab signs up, and its cookie comes late", async ({
  visit,
}) => {
  const guest = await visit(undefined, PHONE);
  await guest.post("/guests");
  const wish = { opponent: "zen-master", side: "soldiers", minutes: 30 };
  guest.gameId = (await guest.post("/games", wish)).id;
  await guest.openGame();
  const signedOut = guest.page.getByText("You have been signed out");

  const other = new Visitor(await guest.page.context().newPage());
  await other.page.route("**/v1/accounts", async (route) => {
    const request = route.request();
    // Playwright's own fetch would store the cookie at once.
    const sent = { method: "POST", headers: await request.allHeaders(), body: request.postData() };
    const reply = await fetch(request.url(), sent);
    await expect(signedOut).toBeVisible();
    const headers = Object.fromEntries(reply.headers);
    await route.fulfill({ status: reply.status, headers, body: await reply.text() });
  });
  await other.page.goto("/sign-up");
  await other.submit("Create account", { Name: "mita", Password: PASSWORD });
  await expect(other.button("I have kept it")).toBeVisible();
  await other.page.close();

  await expect(signedOut).toBeHidden();
  await guest.play("b4-a5");
  await expect(guest.moveList).toHaveCount(2);
  await expect(guest.plate("Soldiers")).toContainText("mita");
});
