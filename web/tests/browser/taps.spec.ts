// A control keeps its meaning and its place under the finger, and a double tap is one tap.

import { expect } from "@playwright/test";
import { PHONE, test } from "./site";

async function finishedGame(pair) {
  const players = await pair("b4-a5 d6-e5", PHONE);
  for (const player of Object.values(players)) await player.openGame();
  await players.soldiers.post(`/games/${players.soldiers.gameId}/resign`);
  for (const player of Object.values(players)) await player.button("Rematch").tap({ trial: true });
  return players;
}

test("Rematch stays a yes, whoever offers first and however often it is tapped", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await finishedGame(pair);
  const places = (player, yes) =>
    Promise.all([player.button(yes), player.link("Review")].map((one) => one.boundingBox()));
  const [mine, theirs] = [await places(soldiers, "Rematch"), await places(t3rminators, "Rematch")];

  const spot = await soldiers.doubleTap(soldiers.button("Rematch"));
  await expect(t3rminators.button("Decline")).toBeVisible();
  // A button that was tapped stays pressed down for a moment.
  await expect.poll(() => places(t3rminators, "Accept")).toEqual(theirs);
  await expect.poll(() => places(soldiers, "Offer sent")).toEqual(mine);

  await soldiers.button("Withdraw").tap({ trial: true });
  await soldiers.page.touchscreen.tap(spot.x, spot.y);
  await t3rminators.doubleTap(t3rminators.button("Accept"));
  await expect(soldiers.page).not.toHaveURL(`/game/${soldiers.gameId}`);
  await expect(t3rminators.page).toHaveURL(soldiers.page.url());
});

test("twice on Accept and play accepts", async ({ visit }) => {
  const [mita, friend] = [await visit("mita"), await visit(undefined, PHONE)];
  const { id } = await mita.post("/invitations", {});
  await friend.page.goto(`/invite/${id}`);
  const spot = await friend.doubleTap(friend.button("Accept and play"));
  await friend.button("Cancel").tap({ trial: true });
  await friend.page.touchscreen.tap(spot.x, spot.y);
  await expect.poll(async () => (await mita.post(`/invitations/${id}/ready`)).game).not.toBeNull();
  await friend.arriveAtGame();
});

test("twice on Back out, Options or Resign does each once, and stepping counts both", async ({
  pair,
}) => {
  const { soldiers } = await pair("b4-a5 d6-c5 b3-b4 b6-b5", PHONE);
  const dialog = soldiers.page.getByRole("dialog");
  await soldiers.openGame();
  await soldiers.touch("d4", "b6");
  await soldiers.doubleTap(soldiers.button("Back out"));
  await soldiers.button("Options").tap({ trial: true });
  await expect(dialog).toBeHidden();

  await soldiers.doubleTap(soldiers.button("Options"));
  await soldiers.button("Close").tap();
  await expect(soldiers.page.locator("html")).toHaveAttribute("lang", "en");
  await soldiers.doubleTap(soldiers.button("Resign"));
  await soldiers.button("Keep playing").tap();

  await soldiers.button("Moves").tap();
  await soldiers.doubleTap(soldiers.button("Previous move"));
  await soldiers.expectBoardAfter("b4-a5 d6-c5");
});

test("twice on Cancel ends the seek, and presses nothing that takes its place", async ({
  visit,
}) => {
  const mita = await visit("mita", PHONE);
  await mita.page.goto("/play");
  await mita.doubleTap(mita.button("Find an opponent"));
  await mita.doubleTap(mita.button("Cancel"));
  await mita.button("Invite a friend").tap({ trial: true });
  expect(await mita.get("/me")).toMatchObject({ seek: null, invitation: null });
});

test("tiles on Watch keep their places until newer games are asked for", async ({
  pair,
  visit,
}) => {
  const { soldiers, t3rminators } = await pair("c4-c5");
  const viewer = await visit(undefined, PHONE);
  const tiles = viewer.page.getByRole("main").getByRole("listitem");
  await viewer.page.goto("/watch");
  await expect(tiles).toContainText([soldiers.name]);
  const place = await tiles.first().boundingBox();

  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await pair("", PHONE, ["tara", "babu"]);
  await viewer.wake();
  await expect(tiles).toContainText(["Game over"]);
  await expect(viewer.button("Show new games")).toBeVisible();
  expect(await tiles.boundingBox()).toEqual(place);

  await viewer.button("Show new games").tap();
  await expect(tiles).toContainText(["tara"]);
});
