import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { openSetting } from "./settings";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

const NEW_PASSWORD = "thirty-seven points";

async function signInElsewhere(visit, name) {
  const elsewhere = await visit();
  await elsewhere.post("/sign-in", { name, password: PASSWORD });
  await elsewhere.page.goto("/settings");
  await expect(elsewhere.button("Sign out")).toBeVisible();
  return elsewhere;
}

test("refusals are worded, either spelling signs in, and signing out ends it", async ({
  visit,
}) => {
  await visit("Mita");
  const visitor = await visit(undefined, PHONE);
  const { page } = visitor;
  const submit = (button, Name, Password) => visitor.submit(button, { Name, Password });

  await page.goto("/sign-up");
  await submit("Create account", "mita", PASSWORD);
  await expect(page.getByRole("alert")).toContainText("That name is taken");
  await expectAccessible(page);
  await submit("Create account", "<b>rafi</b>", PASSWORD);
  await expect(page.getByRole("alert")).toContainText("A name has letters and digits");
  await submit("Create account", "rafi", "short");
  await expect(page.getByRole("alert")).toHaveText("A password needs 8 to 128 characters.");

  await visitor.link("I already have an account").tap();
  await submit("Sign in", "mita", "not the password");
  await expect(page.getByRole("alert")).toHaveText("That name and password don’t match.");
  const refusals = [
    { status: 429, headers: { "retry-after": "300" }, json: { code: "rate-limited" } },
    { status: 503, json: { code: "busy" } },
  ];
  await page.route("**/v1/sign-in", (route) =>
    refusals.length ? route.fulfill(refusals.shift()) : route.continue(),
  );
  for (const words of ["Try again in 5 minutes.", "The server is busy."]) {
    await submit("Sign in", "mita", PASSWORD);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await submit("Sign in", "mita ", PASSWORD);
  await expect(page).toHaveURL("/play");

  await page.goto("/player/Mita");
  await visitor.link("Settings").tap();
  await visitor.button("Sign out").tap();
  await expect(page).toHaveURL("/");
  expect((await visitor.get("/me")).code).toBe("not-signed-in");
});

test("signing in returns to a stored address, unless it is another site's", async ({ visit }) => {
  await visit("mita");
  const returns = { "/leaderboard?from=chat": "/leaderboard?from=chat", "//example.test": "/play" };
  for (const [stored, address] of Object.entries(returns)) {
    const mita = await visit();
    await mita.page.addInitScript((value) => sessionStorage.setItem("guti.return", value), stored);
    await mita.page.goto("/sign-in");
    await mita.submit("Sign in", { Name: "mita", Password: PASSWORD });
    await expect(mita.page).toHaveURL(address);
  }
});

test("the code that was saved at sign-up recovers the account", async ({ visit }) => {
  const [mita, later] = [await visit(undefined, PHONE), await visit()];
  await mita.page.goto("/sign-up");
  await mita.submit("Create account", { Name: "মিতা", Password: PASSWORD });
  const file = await mita.download(mita.button("Save"));
  await expectAccessible(mita.page);
  const code = await mita.keepCode();
  expect(file).toContain(`Name: মিতা\nRecovery code: ${code}`);

  const recover = (typed) =>
    later.submit("Set new password", {
      Name: "মিতা",
      "Recovery code": typed,
      "New password": NEW_PASSWORD,
    });
  await later.page.goto("/sign-in");
  await later.link("I forgot my password").click();
  await recover("AAAA-AAAA-AAAA-AAAA-AAAA");
  await expect(later.page.getByRole("alert")).toContainText("recovery code don’t match");
  await expectAccessible(later.page);
  await recover(code.toLowerCase());
  expect(await later.keepCode()).not.toBe(code);
  await expect(later.page).toHaveURL("/play");
  await mita.post("/sign-in", { name: "মিতা", password: NEW_PASSWORD });
});

test("a new password signs out other devices, and a new code can be had", async ({ visit }) => {
  const mita = await visit("mita", PHONE);
  const { page } = mita;
  const elsewhere = await signInElsewhere(visit, "mita");
  await page.goto("/settings");
  await openSetting(mita, "Change password");
  await mita.submit("Save password", { "Current password": "guess", "New password": NEW_PASSWORD });
  await expect(page.getByRole("alert")).toHaveText("That is not your password.");
  await mita.submit("Save password", { "Current password": PASSWORD });
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  await expect(elsewhere.page).toHaveURL("/sign-in");
  await expectAccessible(page);
  await mita.keepCode();

  await openSetting(mita, "New recovery code");
  await mita.submit("Make a new code", { Password: NEW_PASSWORD });
  const code = await mita.keepCode();
  await elsewhere.post("/recover", { name: "mita", code, new_password: PASSWORD });
});

test("signing out everywhere reaches pages that are open", async ({ visit }) => {
  const mita = await visit("mita");
  const elsewhere = await signInElsewhere(visit, "mita");
  await mita.page.goto("/settings");
  await openSetting(mita, "Sign out everywhere");
  await mita.button("Sign out all devices").click();
  await expect(mita.page).toHaveURL("/");
  await expect(elsewhere.page).toHaveURL("/sign-in");
});

test("a player takes their data and leaves, and their opponent keeps the game", async ({
  pair,
}) => {
  const { soldiers: leaver, t3rminators: stayer } = await pair("c4-c5 c6xc4");
  await leaver.page.goto("/settings");
  await openSetting(leaver, "Download your data");
  expect(await leaver.download(leaver.link("Download"))).toContain(leaver.gameId);

  await openSetting(leaver, "Delete your account");
  await leaver.submit("Delete account", { Password: PASSWORD });
  await leaver.button("Delete for good").click();
  await expect(leaver.page).toHaveURL("/");
  expect((await stayer.get(`/players/${leaver.name}`)).code).toBe("player-not-found");
  await stayer.page.goto(`/player/${stayer.name}`);
  await expect(stayer.page.locator(".game-row")).toContainText(/Anonymous.*Won/);
});

async function expectCodeWorks(visit, code) {
  await (await visit()).post("/recover", { name: "mita", code, new_password: PASSWORD });
}

test("a sign-up whose answer is lost still ends in a code, which outlasts a reload", async ({
  visit,
}) => {
  const mita = await visit();
  await mita.page.goto("/sign-up");
  await mita.loseAnswer("**/accounts");
  await mita.submit("Create account", { Name: "mita", Password: PASSWORD });
  await expect(mita.button("I have kept it")).toBeVisible();
  await mita.page.reload();
  const code = await mita.keepCode();
  await expect(mita.page).toHaveURL("/play");
  expect(await mita.page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(code);
  await expectCodeWorks(visit, code);
});

test("a new password whose answer is lost is not known at first, and ends in a code", async ({
  visit,
}) => {
  const mita = await visit("mita");
  await mita.page.goto("/settings");
  await openSetting(mita, "Change password");
  await mita.loseAnswer("**/me/password");
  await mita.page.route("**/recovery-code", (route) => route.abort());
  await mita.submit("Save password", {
    "Current password": PASSWORD,
    "New password": NEW_PASSWORD,
  });
  await expect(mita.page.getByRole("alert")).toContainText("We don’t know yet");
  await mita.page.unrouteAll();
  await expectCodeWorks(visit, await mita.keepCode());
});

test("a recovery whose answer is lost ends in a code", async ({ visit }) => {
  const { recovery_code: old } = await (await visit()).post("/accounts", {
    name: "mita",
    password: PASSWORD,
  });
  const mita = await visit();
  await mita.page.goto("/recover");
  await mita.loseAnswer("**/v1/recover");
  const fields = { Name: "mita", "Recovery code": old, "New password": NEW_PASSWORD };
  await mita.submit("Set new password", fields);
  await expectCodeWorks(visit, await mita.keepCode());
});

test("a new code takes the dead one off the page", async ({ visit }) => {
  const mita = await visit("mita");
  await mita.page.goto("/settings");
  await openSetting(mita, "Change password");
  await mita.submit("Save password", {
    "Current password": PASSWORD,
    "New password": NEW_PASSWORD,
  });
  await expect(mita.button("I have kept it")).toBeVisible();
  await openSetting(mita, "New recovery code");
  await mita.submit("Make a new code", { Password: NEW_PASSWORD });
  await expect(mita.button("Make a new code")).toBeHidden();
  await expect(mita.page.locator(".shown-once")).toHaveCount(1);
  await expectCodeWorks(visit, await mita.keepCode());
});

test("a chat app's browser, which cannot save a file, shows its text to copy", async ({
  visit,
}) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 9; wv) Chrome/87.0 Mobile [FB_IAB/Orca-Android;]";
  const mita = await visit(undefined, { ...PHONE, userAgent });
  await mita.page.goto("/sign-up");
  await mita.submit("Create account", { Name: "mita", Password: PASSWORD });
  await mita.button("Save").tap();
  const dialog = mita.page.getByRole("dialog", { name: "This browser can’t save files" });
  await expect(dialog.getByRole("textbox")).toHaveValue(/Name: mita\nRecovery code: \S+/);
  await expectAccessible(mita.page);
});
