import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

/** Makes a bot that once chose a person's face, and returns a way to post with its token alone. */
async function makeBot(owner, request) {
  await owner.page.request.post("/api/v1/me/face", { data: { face: "face-5" } });
  const { token } = await owner.post("/me/tokens", { name: "engine" });
  await owner.post("/me/bot");
  const headers = { Authorization: `Bearer ${token}` };
  return async (route, data) =>
    expect(await request.post(`/api/v1${route}`, { headers, data })).toBeOK();
}

test("a bot is met as a person is, is labelled a computer throughout, and is not Zen", async ({
  visit,
  request,
}) => {
  const asBot = await makeBot(await visit("robi"), request);
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  async function playOpening(game) {
    const botFirst = (await mita.get(game)).soldiers.name === "robi";
    for (const [turn, move] of ["b4-a5", "d6-e5"].entries()) {
      if (botFirst === (turn === 0)) await asBot(`${game}/moves`, { turn, move });
      else await mita.post(`${game}/moves`, { turn, move });
    }
  }
  const { id } = await mita.post("/invitations", { to: "robi" });
  await mita.post(`/invitations/${id}/ready`);
  await asBot(`/invitations/${id}/ready`);
  [mita.gameId] = (await mita.get("/me")).playing;
  const game = `/games/${mita.gameId}`;
  await playOpening(game);

  await page.goto("/analysis");
  await expect(page.getByText("No engine help while you are in a live game.")).toBeVisible();

  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await mita.openGame();
  const plate = page.locator(".plate.far");
  await expect(plate).toContainText("robi computer");
  await expect(plate.locator(".square .face")).toHaveAttribute("src", /\/bot-/);
  // It has opened no socket.
  await expect(plate).toContainText("offline");
  await asBot(`${game}/greetings`, { phrase: "hello" });
  await expect(page.getByRole("log")).toContainText("robi (computer) says: Hello!");

  await asBot(`${game}/resign`);
  await expect(mita.result).toContainText("You won!");
  await expect(plate.getByRole("link")).toHaveAttribute("href", "/player/robi");
  expect(await page.evaluate(() => localStorage.getItem("guti.ladder") ?? "")).not.toContain(
    mita.gameId,
  );
  await mita.button("Share").tap();
  await expect.poll(() => page.evaluate(() => window.drawn.join())).toContain("robi,computer");
  await mita.button("Close").tap();

  await mita.button("Rematch").tap();
  await expect(mita.button("Withdraw")).toBeVisible();
  await asBot(`${game}/rematch`);
  await expect(page).not.toHaveURL(`/game/${mita.gameId}`);
  const second = `/games/${(await mita.game()).rematch.game}`;
  await mita.arriveAtGame();
  await playOpening(second);
  await mita.post(`${second}/resign`);
  await expect(mita.result).toContainText("computerYou lost");
  await expectAccessible(page);

  await mita.result.getByRole("link", { name: "Review" }).tap();
  await expect(page.locator(".study-players")).toContainText("robi computer");
  await mita.link("Analyse").tap();
  await expect(page).toHaveURL(/\/analysis/);
  await expect(page.locator(".study-players")).toContainText("robi computer");
});

test("an organiser who has become a bot is labelled", async ({ visit, request }) => {
  const robi = await visit("robi");
  const { id } = await robi.post("/tournaments", { name: "Cup" });
  await makeBot(robi, request);
  await robi.page.goto(`/tournament/${id}`);
  await expect(robi.page.getByRole("main")).toContainText("robi (computer)");
});
