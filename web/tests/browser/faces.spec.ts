// A player's face, the celebration of a win, and the picture of it.

import { expect } from "@playwright/test";
import { addresses } from "../../src/platform/navigation/addresses";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

/** The Soldiers win with b5xd5. */
const LAST_JUMP = "3/3/5/5/1ST2/5/5/3/3 s 0";

const faceIn = (place, code) => place.locator(`img[src*="/${code}-"]`);

test("a face follows its player to the server and another device, and goes when they do", async ({
  visit,
}) => {
  const mita = await visit(undefined, PHONE);
  const { page } = mita;
  const ownFace = mita.button("Choose your face");
  const stored = async () => (await mita.get("/me")).face;
  await page.goto(addresses.signUp);
  await mita.button("Menu").tap();
  await ownFace.tap();
  await page.getByRole("radio", { name: "Boy with a side parting" }).tap();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Girl in a hijab" })).toBeChecked();
  await expectAccessible(page);
  await mita.button("Done").tap();
  await page.reload();
  await mita.join("mita");
  await expect.poll(stored).toBe("face-3");

  const elsewhere = await visit();
  await elsewhere.post("/sign-in", { name: "mita", password: PASSWORD });
  await elsewhere.page.goto(addresses.player("mita"));
  await expect(faceIn(elsewhere.page, "face-3")).toBeVisible();

  await page.goto(addresses.settings);
  await page.route("**/me/face", (route) => route.abort());
  await ownFace.tap();
  await page.getByRole("radio", { name: "Girl with glasses" }).tap();
  await page.reload();
  await expect(faceIn(ownFace, "face-7")).toBeVisible();
  await page.unroute("**/me/face");
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(faceIn(elsewhere.page, "face-7")).toBeVisible();

  await mita.button("Sign out").tap();
  await page.waitForURL(addresses.front);
  await mita.button("Menu").tap();
  await expect(faceIn(ownFace, "blank")).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("guti.face"))).toBeNull();
});

test("the winner alone is cheered, once, and shares a picture with the game's link", async ({
  pair,
}) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5", {
    ...PHONE,
    reducedMotion: "no-preference",
  });
  const { page } = soldiers;
  const confetti = page.locator(".confetti");
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], text }) => {
      window.shared = { text, type: file.type, width: (await createImageBitmap(file)).width };
    };
  });
  await soldiers.post("/me/face", { face: "face-5" });
  for (const player of [soldiers, t3rminators]) await player.openGame();
  await expect(faceIn(t3rminators.plate("Soldiers"), "face-5")).toBeVisible();

  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  await expect(confetti).toBeVisible();
  await expect(t3rminators.result).toContainText("You lost");
  await expect(t3rminators.page.locator(".leaves")).toBeAttached();
  await expect(t3rminators.page.locator(".confetti")).toHaveCount(0);

  await soldiers.button("Look at the board").tap();
  await soldiers.button("Show the result").tap();
  await expect(faceIn(soldiers.result, "face-5")).toBeVisible();
  await expect(confetti).toHaveCount(0);

  await soldiers.button("Share").tap();
  await soldiers.button("Send the picture").tap();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: `I won a game of Sholo Guti! ${page.url()}`, type: "image/png", width: 1080 });
});

test("a win on the device is saved as a picture, with a link to its moves", async ({ visit }) => {
  const player = await visit(undefined, PHONE);
  const { page } = player;
  await page.goto(
    addresses.newLocal({ opponent: "zen-calm", side: "soldiers", position: LAST_JUMP }),
  );
  await player.play("b5xd5");
  await player.button("Share").tap();
  const link = await page.getByRole("textbox", { name: "Link to send" }).inputValue();
  expect((await player.download(player.button("Save"))).slice(1, 4)).toBe("PNG");
  await expectAccessible(page);

  const friend = await visit();
  await friend.page.goto(link);
  await expect(friend.page.locator(".move-tree button")).toHaveText([/b5xd5/]);
  await expect(friend.page.getByRole("main")).toContainText("Zen Calm computer");
});
