import { expect } from "@playwright/test";
import { PHONE, test } from "./site";
import { link, solve } from "./solver";
import { PASSWORD } from "./visitor";

/** The answers to each lesson's two tasks. */
const LESSONS = {
  step: ["c3-d4", "c5-c4"],
  capture: ["c4xc6", "d6xb4"],
  chain: ["c3xc5xe5xe7", "c3xc5xa5xa7xc7"],
};

/** Takes a lesson. `beforeLast` runs before the answer that completes it. */
async function learn(visitor, lesson, beforeLast = () => {}) {
  const [first, last] = LESSONS[lesson];
  await visitor.page.goto(`/learn/${lesson}`);
  await solve(visitor, [first]);
  await visitor.press(visitor.page.getByText("Next", { exact: true }));
  await beforeLast();
  await solve(visitor, [last]);
  // The lesson is stored a frame after it is praised, as the focus moves on.
  await expect(link(visitor, "Next lesson")).toBeFocused();
}

async function signIn(visitor, name, { claiming } = {}) {
  await visitor.page.goto("/sign-in");
  if (claiming) await visitor.claim();
  await visitor.submit("Sign in", { Name: name, Password: PASSWORD });
  await expect(visitor.page).not.toHaveURL("/sign-in");
}

async function expectDone(visitor, count) {
  await visitor.page.goto("/learn");
  await expect(visitor.page.locator(".course").first()).toBeVisible();
  await expect(link(visitor, /Done$/)).toHaveCount(count);
}

function expectOnServer(visitor, lessons) {
  const done = async () => (await visitor.get("/me/progress")).parts.lessons?.done;
  return expect.poll(done).toEqual(lessons);
}

test("progress follows an account to another device, through a spell offline", async ({
  visit,
}) => {
  const [laptop, phone] = [await visit("mita"), await visit(null, PHONE)];
  const asked = [];
  phone.page.on("request", (request) => asked.push(request.url()));
  await learn(phone, "step");
  expect(asked.filter((address) => /\/me\/progress|\/keeping-/.test(address))).toEqual([]);
  await signIn(phone, "mita", { claiming: true });
  await expectOnServer(laptop, ["step"]);

  await learn(phone, "capture", () => phone.page.context().setOffline(true));
  await learn(laptop, "chain");
  await expectOnServer(laptop, ["chain", "step"]);
  await expectDone(laptop, 2);
  await phone.page.context().setOffline(false);
  await expectOnServer(laptop, ["capture", "chain", "step"]);
  await laptop.wake();
  await expect(link(laptop, /Done$/)).toHaveCount(3);
  await expectDone(phone, 3);
});

test("on a shared phone, unsent progress waits unseen for its owner", async ({ visit }) => {
  const [phone, rafi] = [await visit("mita", PHONE), await visit("rafi")];
  await phone.page.route("**/me/progress", (route) => route.abort());
  await learn(phone, "step");
  await phone.page.goto("/settings");
  await phone.press(phone.button("Sign out"));
  await expect(phone.page).toHaveURL("/");
  await phone.page.unrouteAll();
  await expectDone(phone, 0);

  await signIn(phone, "rafi");
  await learn(phone, "capture");
  await expectOnServer(rafi, ["capture"]);
  await phone.page.goto("about:blank");
  await rafi.page.request.post("/api/v1/sign-out-everywhere");
  await expectDone(phone, 0);
  await signIn(phone, "mita");
  await expectOnServer(phone, ["step"]);
  await expectDone(phone, 1);
});
