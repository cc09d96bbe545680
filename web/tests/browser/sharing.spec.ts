// One phone in several hands.

import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import { PASSWORD, Visitor } from "./visitor";

const welcome = ({ page }) => page.getByRole("heading", { level: 1 });
const tiles = ({ page }) => page.getByRole("main").locator(".players bdi");

async function loseToZen(phone) {
  await phone.page.goto("/local?opponent=zen-chick");
  await phone.play("c4-c5");
  await expect(phone.moveList).toHaveCount(2);
  await phone.resign();
  await expect(phone.result).toBeVisible();
}

async function addPlayer(phone, fields) {
  await phone.page.goto("/learn");
  await phone.button("Menu").tap();
  await phone.button("Add a player").tap();
  await phone.submit("Add", fields);
}

/** Two taps. */
async function switchTo(phone, name) {
  await phone.button("Menu").tap();
  await phone.page.getByRole("dialog").getByRole("button", { name }).tap();
}

async function expectGames(phone, count) {
  await phone.page.goto("/local?game=none");
  await expect(phone.button("Start the game")).toBeVisible();
  await expect(phone.page.locator(".spinner")).toHaveCount(0);
  await expect(phone.page.locator(".own-games li")).toHaveCount(count);
}

test("two children each have their own games and language, with no password", async ({ visit }) => {
  const phone = await visit(undefined, PHONE);
  const { page } = phone;
  await loseToZen(phone);
  await page.goto("/");
  await expect(welcome(phone)).toBeVisible();
  await expect(tiles(phone)).toHaveCount(0);
  await addPlayer(phone, { "Your nickname": "Mita", "New player’s nickname": " টুলি " });
  await expect(welcome(phone)).toContainText("টুলি");
  await expect(tiles(phone)).toHaveText(["Mita", "টুলি"]);
  await expectAccessible(page);
  await expectGames(phone, 0);

  await page.goto("/play");
  await page
    .getByRole("banner")
    .getByRole("button", { name: /Language/ })
    .tap();
  await page.getByRole("dialog").getByText("বাংলা").tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "bn");
  await page.goto("/");
  // With no service worker, as over plain HTTP, the next page could not be loaded.
  await expect(tiles(phone)).toHaveCount(2);
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await page.getByRole("button", { name: "Mita" }).tap();
  await expect(page.getByRole("dialog")).toContainText("সংযোগ না হওয়া পর্যন্ত");
  await page.unrouteAll();
  await phone.wake();
  await expect(welcome(phone)).toHaveText("Mita");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectGames(phone, 1);
});

test("progress goes to an account only with a yes to “Is this yours?”", async ({ visit }) => {
  const [phone, rafi] = [await visit(undefined, PHONE), await visit("rafi")];
  const { page } = phone;
  await loseToZen(phone);
  await page.goto("/sign-in");
  await expect(page.locator(".whose-progress")).toContainText(/Is this yours\?.*1 game/);
  await expectAccessible(page);
  await phone.button("No, it is not mine").tap();
  const synced = page.waitForResponse("**/me/progress");
  await phone.submit("Sign in", { Name: "rafi", Password: PASSWORD });
  await synced;
  await expectGames(phone, 0);
  expect((await rafi.get("/me/progress")).parts).toEqual({});

  // He did not say that he stays, so he is signed out.
  await switchTo(phone, "No name yet");
  await page.waitForURL("/");
  await expect(welcome(phone)).not.toContainText("rafi");
  await expect(tiles(phone)).toHaveCount(0);
  expect((await page.context().cookies()).filter(({ name }) => name.includes("sign_in"))).toEqual(
    [],
  );

  await page.goto("/sign-up");
  await phone.claim();
  await phone.join("mita");
  await expect.poll(async () => (await phone.get("/me/games")).games).toHaveLength(1);
});

test("an account stays only if its owner says so, and a second tab follows a switch", async ({
  visit,
}) => {
  const phone = await visit("mita", PHONE);
  const { page } = phone;
  const second = new Visitor(await page.context().newPage(), "mita", true);
  await second.page.goto("/");
  await expect(welcome(second)).toContainText("mita");
  await addPlayer(phone, { "New player’s nickname": "Tuli" });
  await expect(page.getByText("Should mita stay signed in here?")).toBeVisible();
  await expectAccessible(page);
  await phone.button("Stay on this device").tap();
  for (const tab of [phone, second]) await expect(welcome(tab)).toContainText("Tuli");
  await second.page.close();

  await phone.button("Find an opponent").tap();
  await expect(page.getByText("Looking for an opponent…").first()).toBeVisible();
  await expect.poll(async () => (await phone.get("/lobby/counts")).seeking).toBe(1);
  expect(await phone.get("/me")).toMatchObject({ name: "mita", seek: null });
  const cookies = await page.context().cookies();
  expect(cookies.map(({ httpOnly }) => httpOnly)).toEqual([true, true]);

  await switchTo(phone, "mita");
  await expect(welcome(phone)).toContainText("mita");
  await expect.poll(async () => (await phone.get("/lobby/counts")).seeking).toBe(0);
});

test("a live game must end before a switch, and before a guest signs in", async ({ visit }) => {
  const [phone, rafi] = [await visit(undefined, PHONE), await visit("rafi")];
  await phone.post("/guests");
  await rafi.post("/seeks", { casual: true });
  const { game } = await phone.post("/seeks", { casual: true });
  await phone.page.goto("/sign-in");
  await expect(phone.page.getByText("Finish it before you sign in")).toBeVisible();

  await addPlayer(phone, { "Your nickname": "Mita", "New player’s nickname": "Tuli" });
  await expect(phone.page.getByText("Their game must end first.")).toBeVisible();
  await expect.poll(async () => (await phone.get("/me")).nickname).toBe("Mita");
  await rafi.post(`/games/${game.id}/resign`);
  await expect(welcome(phone)).toContainText("Tuli");
});

test("a request is refused if its player's cookie has become another's", async ({ visit }) => {
  const [phone, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await phone.page.routeWebSocket(/socket/, () => {});
  await phone.page.goto("/play");
  await expect(phone.button("Find an opponent")).toBeVisible();
  await expect
    .poll(() => phone.page.evaluate(() => localStorage.getItem("guti.players")))
    .toContain("mita");
  await phone.page.route("**/session", () => {});
  await phone.post("/sign-in", { name: "rafi", password: PASSWORD });
  const answer = phone.page.waitForResponse("**/seeks");
  await phone.button("Find an opponent").tap();
  expect((await answer).status()).toBe(409);
  expect((await rafi.get("/me")).seek).toBeNull();
});

test("a guest's games against Zen go into the account that they sign in to", async ({ visit }) => {
  const [phone, rafi] = [await visit(undefined, PHONE), await visit("rafi")];
  const history = async (who) => (await who.get("/me/games")).games;
  await phone.post("/guests");
  await loseToZen(phone);
  await expect.poll(() => history(phone)).toHaveLength(1);
  await phone.page.goto("/sign-in");
  await phone.claim();
  await phone.submit("Sign in", { Name: "rafi", Password: PASSWORD });
  await expect.poll(() => history(rafi)).toHaveLength(1);
});

test("a switch warns of a recovery code that has not been kept, and leaves none behind", async ({
  visit,
}) => {
  const phone = await visit(undefined, PHONE);
  await phone.page.goto("/sign-up");
  await phone.submit("Create account", { Name: "mita", Password: PASSWORD });
  const code = await phone.page.getByRole("textbox", { name: "Recovery code" }).inputValue();
  await phone.button("Menu").tap();
  await phone.button("Add a player").tap();
  await phone.submit("Add", { "New player’s nickname": "Tuli" });
  await expect(phone.page.getByText("They have not yet kept their recovery code")).toBeVisible();
  await phone.button("Sign out and switch").tap();
  await expect(welcome(phone)).toContainText("Tuli");
  expect(await phone.page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(code);
});
