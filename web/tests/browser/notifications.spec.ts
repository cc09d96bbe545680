import { createECDH, randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
import { addressOfTap } from "../../src/platform/offline/tapped";
import { expectAccessible } from "./axe";
import { test } from "./installed";
import { PHONE } from "./site";
import { PASSWORD } from "./visitor";

const TELL_ME = "Tell me when my friend opens it";

/**
 * Stands in for the browser's question and its push service, so that neither is ever asked. The
 * subscription names a real service, so a test must do nothing that makes the server send to it.
 */
async function fitPush({ page }, answer = "granted", host = "fcm.googleapis.com") {
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  const made = { endpoint: `https://${host}/fcm/send/test`, keys, answer };
  await page.addInitScript(({ endpoint, keys, answer }) => {
    Object.defineProperty(Notification, "permission", {
      get: () => localStorage.permission ?? "default",
    });
    Notification.requestPermission = async () => (localStorage.permission = answer);
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) });
  }, made);
}

async function openInvitation(host) {
  const { id } = await host.post("/invitations", {});
  await host.page.goto(`/invite/${id}`);
  await expect(host.page.getByRole("heading", { name: "While you wait" })).toBeVisible();
}

function expectLanguages(visitor, languages) {
  const stored = async () => (await visitor.get("/me/data")).push_subscriptions;
  return expect.poll(async () => (await stored()).map((it) => it.language)).toEqual(languages);
}

test("only a player who asks is subscribed, and stays so in a new account and language", async ({
  install,
}) => {
  const mita = await install("/", PHONE);
  const { page } = mita;
  await fitPush(mita);
  await mita.post("/guests");
  await openInvitation(mita);
  await expect(mita.button(TELL_ME)).toBeVisible();
  expect(await page.evaluate(() => Notification.permission)).toBe("default");
  await mita.button(TELL_ME).tap();
  await expect(page.getByText("This device will get a notification")).toBeVisible();
  await expectLanguages(mita, ["en"]);

  await mita.post("/accounts", { name: "mita", password: PASSWORD });
  await page.evaluate(() => localStorage.setItem("guti.language", "hi"));
  await page.goto("/learn");
  await expectLanguages(mita, ["hi"]);

  await page.evaluate(() => localStorage.setItem("guti.language", "en"));
  await page.goto("about:blank");
  await page.request.post("/api/v1/sign-out");
  await mita.post("/accounts", { name: "rafi", password: PASSWORD });
  await openInvitation(mita);
  await expect(mita.button(TELL_ME)).toBeVisible();
  await expectLanguages(mita, []);
});

test("the settings turn notifications on and off", async ({ install }) => {
  const mita = await install("/", PHONE, "mita");
  await fitPush(mita);
  await mita.page.goto("/settings");
  await mita.page.getByText("Notifications", { exact: true }).tap();
  await mita.button("Turn on notifications").tap();
  await expectLanguages(mita, ["en"]);
  await expectAccessible(mita.page);
  await mita.button("Turn off notifications").tap();
  await expect(mita.button("Turn on notifications")).toBeVisible();
  await expectLanguages(mita, []);
});

test("where push cannot work, the host is told why and what to do", async ({ visit, install }) => {
  const expectAdvice = ({ page }, why) =>
    expect(page.getByText(why)).toContainText("ask your friend to message you");
  const inChat = await visit("mita", { ...PHONE, userAgent: "Android 10; wv) Chrome/120.0" });
  await openInvitation(inChat);
  await expectAdvice(inChat, "do not work inside this app");
  await expect(inChat.button(TELL_ME)).toBeHidden();
  await inChat.page.route("**/api/v1/push", (route) => route.fulfill({ json: { key: null } }));
  await inChat.page.reload();
  await expectAdvice(inChat, "This site sends no notifications");

  const refuser = await visit("rafi");
  await fitPush(refuser, "denied");
  const unknown = await install("/", PHONE, "tuli");
  await fitPush(unknown, "granted", "push.invalid");
  for (const [host, why] of [
    [refuser, "blocked for this site"],
    [unknown, "could not set up"],
  ]) {
    await openInvitation(host);
    await host.press(host.button(TELL_ME));
    await expectAdvice(host, why);
  }
});

/** Hands the worker a message, taps the notification that it makes, and gives that. */
async function pushAndTap({ page }, door, pushed) {
  const context = page.context();
  const [worker] = context.serviceWorkers();
  // The headless shell has nowhere to show one.
  await worker.evaluate(() => {
    self.shown = self.focused = undefined;
    registration.showNotification = async (title, options) => (self.shown = { title, ...options });
  });
  const devtools = await context.newCDPSession(page);
  const known = new Promise((found) =>
    devtools.once("ServiceWorker.workerRegistrationUpdated", found),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await known).registrations;
  const message = { origin: door.address, registrationId, data: JSON.stringify(pushed) };
  await devtools.send("ServiceWorker.deliverPushMessage", message);
  await expect.poll(() => worker.evaluate(() => self.shown)).toBeDefined();

  await worker.evaluate(() => {
    // Only a real tap lets a worker take the focus.
    WindowClient.prototype.focus = async () => (self.focused = true);
    const notification = { data: self.shown.data, close() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
  await expect.poll(() => worker.evaluate(() => self.focused)).toBe(true);
  return worker.evaluate(() => self.shown);
}

async function challenge(from, player) {
  const { id, name } = await player.get("/me");
  const page = `/invite/${(await from.post("/invitations", { to: name })).id}`;
  return { kind: "challenged", name: from.name, page, language: "bn", to: { id, name } };
}

const challenged = ({ page }) => page.getByRole("heading", { name: "rafi challenges you" });

async function handToTuli(phone, answer) {
  await phone.button("Menu").tap();
  await phone.button("Add a player").tap();
  await phone.submit("Add", { "New player’s nickname": "Tuli" });
  await phone.button(answer).tap();
  await expect(phone.page.getByRole("heading", { level: 1 })).toContainText("Tuli");
}

test("a pushed message is shown in its language, and a tap opens its page for its own player", async ({
  install,
  visit,
  door,
}) => {
  const [phone, rafi] = [await install("/learn", PHONE, "mita"), await visit("rafi")];
  const pushed = await challenge(rafi, phone);
  const shown = await pushAndTap(phone, door, pushed);
  expect(shown).toMatchObject({ title: "rafi আপনাকে চ্যালেঞ্জ করেছেন", lang: "bn" });
  await expect(challenged(phone)).toBeVisible();

  await handToTuli(phone, "Stay on this device");
  await pushAndTap(phone, door, pushed);
  await expect(phone.page.getByText("This notification is for mita.")).toBeVisible();
  await phone.button("Switch to mita").tap();
  await expect(challenged(phone)).toBeVisible();
});

test("a notified account that was not kept signs in, and then gets its page", async ({ visit }) => {
  const [phone, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await phone.page.goto("/learn");
  const pushed = await challenge(rafi, phone);
  await handToTuli(phone, "Sign out and switch");
  await phone.page.goto(addressOfTap(pushed));
  await expect(phone.page.getByText("somebody who is not signed in here")).toBeVisible();
  await phone.button("Sign in").tap();
  await phone.submit("Sign in", { Name: "mita", Password: PASSWORD });
  await expect(challenged(phone)).toBeVisible();
});
