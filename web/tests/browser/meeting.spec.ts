import { expect } from "@playwright/test";
import { quietGame } from "../moves";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

const question = (visitor) => visitor.page.getByRole("alertdialog", { name: "Opponent found" });

/** Starts a search in the lobby, and goes on to the puzzles with a reload. */
async function seekAtPuzzles(visitor) {
  await visitor.page.goto("/play");
  await visitor.press(visitor.button("Find an opponent"));
  await visitor.expectSeek({ ask_first: false });
  await visitor.page.goto("/puzzles");
  await expect(visitor.page.getByText("Looking for an opponent…")).toBeVisible();
  await visitor.expectSeek({ ask_first: true });
}

test("two strangers who both play Zen meanwhile meet, and lose nothing by it", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit(undefined, PHONE), await visit(undefined, PHONE)];
  await mita.page.goto("/play");
  await mita.button("Find an opponent").tap();
  await mita.expectSeek({ casual: true });
  await mita.page.goto("/");
  await mita.button("Play now").tap();
  await mita.play("c4-c5");
  await mita.expectSeek({ ask_first: true });

  await rafi.page.goto("/");
  await rafi.button("Play now").first().tap();
  await rafi.arriveAtZen();
  await rafi.page.getByRole("link", { name: "Lobby" }).tap();
  await rafi.button("Find an opponent").tap();
  await expect(rafi.page.getByText("Found someone. Asking them…")).toBeVisible();

  await expect(question(mita)).toContainText("A friendly game, 15 minutes each.");
  await expect(question(mita)).toContainText("this game is kept for later");
  await mita.page.locator(".plate.far .badge").tap({ trial: true });
  await mita.point("c9").tap({ trial: true });
  await expectAccessible(mita.page);
  await mita.button("Play").tap();
  for (const guest of [mita, rafi]) {
    await expect(guest.page.locator(".plate.far")).toContainText(/Guest \d+/);
  }
  expect(mita.page.url()).toBe(rafi.page.url());
  await mita.page.goto("/local");
  await mita.expectBoardAfter("c4-c5 c6xc4");
});

test("beside a board, a search hides neither the computer label nor a piece", async ({ visit }) => {
  const mita = await visit("mita", PHONE);
  await mita.page.goto("/play");
  await mita.button("Find an opponent").tap();
  await mita.expectSeek({ ask_first: false });
  await mita.page.goto("/");
  await mita.button("Play now").tap();
  await mita.arriveAtZen();
  const sign = mita.link("Looking for an opponent…");
  await expect(sign).toBeVisible();
  await mita.page.locator(".plate.far .badge").tap({ trial: true });
  const [corner, piece] = [await sign.boundingBox(), await mita.point("e9").boundingBox()];
  expect(corner.x).toBeGreaterThanOrEqual(piece.x + piece.width);
  await expectAccessible(mita.page);
  await sign.tap();
  await mita.button("Cancel").tap();
  await mita.expectSeek(null);
});

test("no stray key answers the question, and Not now leaves the other still looking", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita"), await visit("rafi")];
  await seekAtPuzzles(mita);
  await rafi.page.goto("/play");
  await rafi.button("Find an opponent").click();
  await expect(question(mita)).toContainText(/A rated game.*\d+ seconds to answer/);
  for (const key of ["Enter", "Tab", "Tab"]) await mita.page.keyboard.press(key);
  await expect(mita.button("Not now")).toBeFocused();
  await mita.page.keyboard.press("Enter");
  await expect(rafi.page.getByText("They can’t play. Still looking…")).toBeVisible();
  await mita.expectSeek(null);
  await rafi.expectSeek({ found: null });
  await expect(mita.button("Search again")).toBeHidden();
});

test("a hidden tab with no socket is called, and after missing the question can search again", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await mita.page.routeWebSocket(/socket/, (socket) => socket.close());
  await mita.page.goto("/play");
  await mita.button("Find an opponent").tap();
  await mita.expectSeek({ ask_first: false });
  await mita.setHidden(true);
  await mita.expectSeek({ ask_first: true });
  await rafi.page.goto("/play");
  await rafi.button("Find an opponent").click();
  await expect(mita.page).toHaveTitle("Opponent found");

  // The server waits 20 seconds for an answer.
  await expect(mita.button("Search again")).toContainText("You missed", { timeout: 30_000 });
  await mita.setHidden(false);
  await mita.button("Search again").tap();
  await mita.arriveAtGame();
  await expect(rafi.page).toHaveURL(mita.page.url());
});

test("a player whose opponent goes before the yes is told, and the search goes on", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await seekAtPuzzles(mita);
  await rafi.post("/seeks", {});
  await expect(question(mita)).toBeVisible();
  const leaveFirst = (route) =>
    rafi.page.request.delete("/api/v1/seeks").then(() => route.continue());
  await mita.page.route("**/seeks", leaveFirst, { times: 1 });
  await mita.button("Play").tap();
  await expect(mita.page.getByText("They can’t play. Still looking…")).toBeVisible();
  await mita.expectSeek({ ask_first: true, found: null });
});

test("challenges wait in the lobby, and call on any page while their maker is there", async ({
  visit,
}) => {
  const [mita, rafi, robo] = [await visit("mita", PHONE), await visit("rafi"), await visit("robo")];
  await robo.post("/me/bot");
  const fromBot = await robo.post("/invitations", { to: "mita" });
  const { id } = await rafi.post("/invitations", { to: "mita", minutes: 10 });
  await mita.page.goto("/play");
  const listed = mita.page.getByRole("region", { name: "Challenges" }).getByRole("listitem");
  await expect(listed).toContainText([/rafi +10 minutes each · Rated/, /robo computer.*Not rated/]);
  await expectAccessible(mita.page);
  await listed.last().getByRole("button", { name: "Decline" }).tap();
  await expect(listed).toHaveCount(1);
  expect((await robo.get(`/invitations/${fromBot.id}`)).declined).toBe(true);

  await mita.page.goto("/puzzles");
  await expect(mita.page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(mita.button("Accept")).toBeHidden();
  await rafi.page.goto(`/invite/${id}`);
  await mita.button("Accept").tap();
  await mita.arriveAtGame();
  await expect(rafi.page).toHaveURL(mita.page.url());
});

test("a challenger who has left the page is called back, and a bot is named as one", async ({
  visit,
}) => {
  const [mita, robo] = [await visit("mita"), await visit("robo")];
  await robo.post("/me/bot");
  const { id } = await mita.post("/invitations", { to: "robo" });
  await mita.page.goto("/play");
  await mita.button("Invite a friend").click();
  await expect(mita.page.getByRole("dialog")).toContainText("Your challenge to robo (computer)");
  await mita.page.keyboard.press("Escape");
  await robo.post(`/invitations/${id}/ready`);
  await expect(mita.page.getByText("robo (computer) is ready to play")).toBeVisible();
  await mita.page.getByRole("link", { name: "Join" }).click();
  await mita.arriveAtGame();
});

test("a challenger who plays Zen meanwhile stays on the other's screen, and hears of a no", async ({
  visit,
}) => {
  const [mita, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  const { id } = await mita.post("/invitations", { to: "rafi" });
  await mita.page.goto("/play");
  await expect(mita.page.getByText("Your challenge to rafi is open.")).toBeVisible();
  await mita.link("See it").tap();
  await rafi.page.goto("/puzzles");
  await expect(rafi.button("Accept")).toBeVisible();
  await mita.button("Play Zen, the computer").tap();
  await expect
    .poll(async () => (await rafi.get("/me")).challenges)
    .toMatchObject([{ id, host_ready: false }]);
  await rafi.button("Decline").click();
  await expect(mita.page.getByText("rafi declined your challenge.")).toBeVisible();
});

test("an invitation can be unrated, and a rated link is replaced only on request", async ({
  visit,
}) => {
  const mita = await visit("mita");
  await mita.post("/invitations", {});
  await mita.page.goto("/play");
  await mita.chooseOption("unrated games");
  await mita.button("Your invitation").click();
  await mita.button("Make a new link").click();
  await mita.page.waitForURL(/\/invite\//);
  const { invitation } = await mita.get("/me");
  expect((await mita.get(`/invitations/${invitation.id}`)).rated).toBe(false);
});

test("with no game live, Watch offers recent ones to replay", async ({ pair }) => {
  const { soldiers } = await pair(quietGame().slice(0, 24).join(" "), PHONE);
  await soldiers.post(`/games/${soldiers.gameId}/resign`);
  await soldiers.page.goto("/watch");
  await expect(soldiers.page.getByRole("heading", { name: "Recent games" })).toBeVisible();
  await expectAccessible(soldiers.page);
  await soldiers.page.getByRole("link", { name: /mita/ }).last().tap();
  await expect(soldiers.page).toHaveURL(`/game/${soldiers.gameId}`);
});
