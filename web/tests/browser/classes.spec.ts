import { expect } from "@playwright/test";
import { follow, test } from "./acquaintances";
import { expectAccessible } from "./axe";
import { expectHomeOf, scan } from "./pupils";
import { PHONE } from "./site";
import { answer } from "./solver";

const makeClass = (teacher) => teacher.post("/classes", { name: "5A", pupils: ["মিতা দাস", "Rafi"] });

test("a card waits for a classmate's game, and a tile asks before it switches", async ({
  absent,
  visit,
}) => {
  const teacher = await absent("Didi");
  const [mita, rafi] = (await makeClass(teacher)).pupils;
  const [phone, other] = [await visit(null, PHONE), await visit(null, PHONE)];
  const { page } = phone;
  await scan(phone, mita);
  await other.page.goto("/join");
  await other.page.getByRole("textbox").fill(rafi.code.toLowerCase());
  await other.page.keyboard.press("Enter");
  await expectHomeOf(other, "Rafi");
  const outsiders = await teacher.post("/invitations", { minutes: 15 });
  await page.goto(`/invite/${outsiders.id}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("This is not for pupils.");
  await phone.link("Start a game of your own").tap();
  await expect(page.locator(".person, a[href='/people'], a[href='/leaderboard']")).toHaveCount(0);
  await page.getByText("Challenge a classmate").tap();
  await expectAccessible(page);
  await phone.button("Challenge Rafi").tap();
  await phone.button("Send the challenge").tap();
  await other.button("Accept").tap();
  await phone.arriveAtGame();

  await page.goto(`/card#${rafi.code}`);
  await expect(page.getByRole("dialog")).toContainText("Their game must end first.");
  await expect(page).toHaveURL("/card");
  const { current } = JSON.parse(await other.page.evaluate(() => localStorage["guti.players"]));
  await other.post(`/games/${phone.gameId}/resign?player=${current}`);
  await expectHomeOf(phone, "Rafi");

  await phone.link("Not Rafi?").tap();
  await phone.submit("Sign in", { "Code on the card": "0000-0000-0000" });
  await expect(page.getByRole("alert")).toContainText("No card has this code.");
  await phone.button(mita.name).tap();
  await expect(page.getByRole("dialog")).toContainText(`Are you ${mita.name}?`);
  await phone.button("Yes, that is me").tap();
  await expectHomeOf(phone, mita.name);
});

test("unsent work outlasts a replaced card, and a released pupil takes it to an account", async ({
  visit,
}) => {
  const [teacher, phone] = [await visit("Didi"), await visit(null, PHONE)];
  const { id, pupils } = await makeClass(teacher);
  const [mita] = pupils;
  const row = teacher.page.getByRole("row", { name: mita.name });
  async function decide(offer, yes) {
    await teacher.page.goto(`/class/${id}`);
    await row.getByRole("button").click();
    await teacher.button(offer).click();
    await teacher.page.locator(".popup").getByRole("button", { name: yes }).click();
  }
  teacher.page.on("dialog", (leaving) => leaving.accept());

  await scan(phone, mita);
  await phone.page.route("**/me/progress", (route) => route.abort());
  await phone.page.goto("/learn/repetition");
  await answer(phone, "e3-e4");
  await expect(phone.page.getByText("Not sent yet: your latest work")).toBeVisible();

  await decide("Replace the card", "Replace the card");
  const code = await teacher.page.locator(".pupil-cards code").textContent();
  await expect(phone.page.getByRole("alert")).toContainText("That sign-in has ended.");
  await expect(phone.page.locator("body")).not.toContainText(mita.name);
  await phone.page.unrouteAll();
  await scan(phone, { ...mita, code });
  const lessons = async () => (await teacher.get(`/classes/${id}`)).pupils[0].progress.lessons;
  await expect.poll(lessons).toMatchObject({ done: ["repetition"] });

  await decide("Release to an account of their own", "Release");
  await expect(row).toHaveCount(0);
  await phone.link("Sign up").tap();
  await phone.join("tara");
  await expectHomeOf(phone, "tara");
  await expect(phone.page.locator(".own-class")).toHaveCount(0);
  await phone.page.goto("/learn");
  await expect(phone.page.locator(".course-path li.done")).toHaveCount(1);
});

test("a card that is replaced on another device is no longer offered for printing", async ({
  visit,
}) => {
  const teacher = await visit("Didi");
  const { id, pupils } = await makeClass(teacher);
  await teacher.page.goto(`/class/${id}`);
  await teacher.page.getByRole("row", { name: "Rafi" }).getByRole("button").click();
  await teacher.button("Replace the card").click();
  await teacher.page.locator(".popup").getByRole("button", { name: "Replace the card" }).click();
  await expect(teacher.page.locator(".pupil-cards code")).toHaveCount(1);
  await teacher.post(`/classes/${id}/cards`, { pupils: [pupils[1].id] });
  await teacher.wake();
  await expect(teacher.page.getByRole("row", { name: "Rafi" })).toBeVisible();
  await expect(teacher.page.locator("a[href$='view=cards']")).toHaveCount(0);
});

test("a pupil is not released with a card that may never have reached them", async ({ visit }) => {
  const teacher = await visit("Didi", PHONE);
  const { id } = await makeClass(teacher);
  await teacher.page.goto(`/class/${id}`);
  await teacher.page.getByRole("row", { name: "Rafi" }).getByRole("button").tap();
  await expect(
    teacher.page.getByText("Once they have signed in with their latest card"),
  ).toBeVisible();
  await expect(teacher.button("Release to an account of their own")).toHaveCount(0);
});

test("a class gains a second teacher, and once deleted leaves no name on its pupil's phone", async ({
  visit,
  absent,
}) => {
  const [teacher, second, phone] = [
    await visit("Didi"),
    await absent("Sir"),
    await visit(null, PHONE),
  ];
  const { id, pupils } = await makeClass(teacher);
  await scan(phone, pupils[1]);
  await teacher.page.goto(`/class/${id}?view=settings`);
  const add = () => teacher.submit("Add the teacher", { "Another teacher’s account name": "Sir" });
  await add();
  await expect(teacher.page.getByRole("alert")).toContainText("Ask them to open your profile");
  await follow(second, "Didi");
  await add();
  await expect(teacher.page.locator(".class-teachers bdi")).toHaveText(["Didi", "Sir"]);
  expect((await second.get("/classes")).classes).toHaveLength(1);
  await teacher.button("Delete the class").click();
  await expect(teacher.page.getByRole("dialog")).toContainText("This deletes 2 pupils");
  await teacher.button("Delete it all").click();
  await expect(teacher.page).toHaveURL("/classes");
  await expect(phone.page.getByRole("alert")).toContainText("or the class deleted");
  const stored = () => phone.page.evaluate(() => JSON.stringify(localStorage));
  await expect.poll(stored).not.toContain("Rafi");
});
