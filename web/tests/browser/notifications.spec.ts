import { createECDH, randomBytes } from "node:crypto";
import { expect } from "@playwright/test";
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

test("a pushed message is shown in the device's language, and a tap opens its page", async ({
  install,
  visit,
  door,
}) => {
  const [mita, rafi] = [await install("/learn", PHONE, "mita"), await visit("rafi")];
  const { id } = await rafi.post("/invitations", { to: "mita" });
  const context = mita.page.context();
  const [worker] = context.serviceWorkers();
  // The headless shell has nowhere to show one.
  await worker.evaluate(() => {
    registration.showNotification = async (title, options) => (self.shown = { title, ...options });
  });
  const devtools = await context.newCDPSession(mita.page);
  const known = new Promise((found) =>
    devtools.once("ServiceWorker.workerRegistrationUpdated", found),
  );
  await devtools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await known).registrations;
  const pushed = { kind: "challenged", name: "rafi", page: `/invite/${id}`, language: "bn" };
  const message = { origin: door.address, registrationId, data: JSON.stringify(pushed) };
  await devtools.send("ServiceWorker.deliverPushMessage", message);
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: "rafi আপনাকে চ্যালেঞ্জ করেছেন", lang: "bn" });

  await worker.evaluate(() => {
    // Only a real tap lets a worker take the focus.
    WindowClient.prototype.focus = async () => (self.focused = true);
    const notification = { data: self.shown.data, close() {} };
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
  await expect(mita.page.getByRole("heading", { name: "rafi challenges you" })).toBeVisible();
  expect(await worker.evaluate(() => self.focused)).toBe(true);
});
