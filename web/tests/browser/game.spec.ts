import { expect } from "@playwright/test";
import { quietGame, shortestGameEnding } from "../moves";
import { PHONE, test } from "./site";

test("a move that loses by repetition waits for a yes, and the repeater is told they lost", async ({
  pair,
}) => {
  const played = "b4-a5 d6-e5 a5-b4 e5-d6 b4-a5 d6-e5 a5-b4";
  const { soldiers, t3rminators } = await pair(played, PHONE);
  const posts = t3rminators.watchPosts();
  await soldiers.openGame();
  await t3rminators.openGame();

  await t3rminators.play("e5-d6");
  await expect(t3rminators.page.getByRole("dialog", { name: "This move loses" })).toBeVisible();
  await t3rminators.button("Choose another move").tap();
  await t3rminators.expectBoardAfter(played);
  expect(posts).toEqual([]);

  await t3rminators.play("e5-d6");
  await t3rminators.button("Play it and lose").tap();
  await expect(t3rminators.result).toContainText("You lost");
  await expect(soldiers.result).toContainText("You won!");
  await expect(soldiers.status).toHaveText(
    "The Soldiers won The T3rminators brought about a position for the third time.",
  );
});

test("the draw is counted down, and comes with the fortieth turn", async ({ pair }) => {
  const moves = quietGame();
  const { soldiers, t3rminators } = await pair(moves.slice(0, 38).join(" "));
  await t3rminators.openGame();
  await expect(t3rminators.page.getByText("2 turns to a draw")).toBeVisible();
  await soldiers.send(moves[38]);
  await expect(t3rminators.page.getByText("1 turn to a draw")).toBeVisible();
  await t3rminators.play(moves[39]);
  await expect(t3rminators.result).toContainText("DrawForty turns passed without a capture.");
  await expect(t3rminators.result).toContainText("Your rating is unchanged.");
  await expect(t3rminators.plate("T3rminators")).toContainText("1000 ±0");
});

test("resigning asks first, and the result outlasts a reload", async ({ pair }) => {
  const { soldiers } = await pair("b4-a5 d6-e5");
  await soldiers.openGame();
  await soldiers.button("Resign").click();
  await soldiers.button("Keep playing").click();
  expect((await soldiers.game()).outcome).toBeNull();

  await soldiers.button("Resign").click();
  await soldiers.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(soldiers.result).toContainText("You lostThe Soldiers resigned.");
  await soldiers.page.reload();
  await expect(soldiers.status).toHaveText("The T3rminators won The Soldiers resigned.");
  await expect(soldiers.plate("Soldiers")).toContainText("1000 −3");
});

test("giving up before the first move calls the game off", async ({ pair }) => {
  const { t3rminators } = await pair("b4-a5");
  await t3rminators.openGame();
  await t3rminators.button("Resign").click();
  await t3rminators.button("Call it off").click();
  await expect(t3rminators.result.getByRole("heading")).toHaveText("Game called off");
  await expect(t3rminators.result).toContainText("Your rating is unchanged.");
});

test("the tab's title says when it is your turn", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair();
  await t3rminators.openGame();
  await expect(t3rminators.page).toHaveTitle("Game · T-3 Sholo Guti");
  await soldiers.send("b4-a5");
  await expect(t3rminators.page).toHaveTitle("Your turn · T-3 Sholo Guti");
});

test("moves make a sound until muted, and the mute is remembered", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair();
  const felt = await soldiers.fitSensors();
  await soldiers.openGame();
  await soldiers.play("b4-a5");
  await expect.poll(() => felt("notes")).toBeGreaterThan(0);
  await soldiers.expectStored("b4-a5");

  await soldiers.button("Options").click();
  await soldiers.button("Mute sounds").click();
  await soldiers.page.reload();
  await soldiers.button("Options").click();
  await expect(soldiers.button("Unmute sounds")).toBeVisible();
  await soldiers.page.keyboard.press("Escape");
  await t3rminators.send("d6-e5");
  await soldiers.play("a5-b4");
  await soldiers.expectStored("b4-a5 d6-e5 a5-b4");
  expect(await felt("notes")).toBe(0);
});

test("someone who is not playing can watch, and cannot move", async ({ pair, visit }) => {
  const { soldiers } = await pair();
  const stranger = await visit();
  const posts = stranger.watchPosts();
  stranger.gameId = soldiers.gameId;
  await stranger.openGame();
  await stranger.touch("c4", "c5");
  await soldiers.send("b4-a5");
  await stranger.expectBoardAfter("b4-a5");
  await expect(stranger.status).toHaveText("T3rminators to move");
  expect(posts).toEqual([]);
});

test("a side with no move left is told so", async ({ pair }) => {
  const moves = shortestGameEnding("blocked");
  const { soldiers, t3rminators } = await pair(moves.slice(0, -1).join(" "), PHONE);
  await soldiers.openGame();
  await t3rminators.openGame();
  await soldiers.play(moves.at(-1));
  await expect(soldiers.result).toContainText("You won!The T3rminators had no move left.");
  await expect(t3rminators.result).toContainText("You lostThe T3rminators had no move left.");
  await expect(t3rminators.result).toContainText("Your rating: 997 −3");
});

// The binary's clock cannot be moved, so the news is put on the socket. The server's tests send it.
for (const [reason, winner, words] of [
  ["time", "t3rminators", "You lostThe Soldiers ran out of time."],
  ["time", "soldiers", "You won!The T3rminators ran out of time."],
  ["move-time", "t3rminators", "You lostThe Soldiers took over 2 minutes for a move."],
  ["move-time", "soldiers", "You won!The T3rminators took over 2 minutes for a move."],
  ["abandoned", null, "Game called offA player never made their first move."],
]) {
  test(`the end says why: ${reason}, won by ${winner ?? "nobody"}`, async ({ pair }) => {
    const { soldiers } = await pair("b4-a5", PHONE);
    const line = await soldiers.tapSockets();
    await soldiers.openGame();
    const live = await soldiers.game();
    const game = { ...live, version: live.version + 1, outcome: { winner, reason } };
    (await line.silence()).send(JSON.stringify({ type: "game", game }));
    await expect(soldiers.result).toContainText(words);
  });
}

test("files and ranks are labelled where their points are, whichever side is below", async ({
  pair,
}) => {
  for (const player of Object.values(await pair("", PHONE))) {
    await player.openGame();
    await expect(player.page.locator(".coordinate")).toHaveCount(0);
    await player.button("Moves").tap();
    const label = (text) => player.page.locator(".coordinate", { hasText: text }).boundingBox();
    for (const point of ["a3", "b4", "c1", "d6", "e7", "c9"]) {
      const [file, rank] = [await label(point[0]), await label(point[1])];
      const { x, y } = await player.centreOf(point);
      expect(Math.abs(file.x + file.width / 2 - x)).toBeLessThan(file.width / 4);
      expect(Math.abs(rank.y + rank.height / 2 - y)).toBeLessThan(1);
      expect(rank.x + rank.width / 2).toBeGreaterThan(4);
    }
  }
});
