import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { operator } from "./operator";
import { scan } from "./pupils";
import { PHONE, test } from "./site";
import { PASSWORD } from "./visitor";

const COMMENT = "<b>Bait</b> https://example.org";
const RECORD = `1. c4-c5 {${COMMENT}} c6xc4 *`;

async function put({ page }, key, record, stamps) {
  const data = { title: "Traps", record, stamps };
  await expect(await page.request.put(`/api/v1/me/studies/${key}`, { data })).toBeOK();
}

test("a study is saved with no signal, and an edit that meets another keeps both", async ({
  visit,
}) => {
  const mita = await visit("mita");
  const { page } = mita;
  const sent = async () => (await mita.get("/me/studies")).studies;
  await page.route("**/me/studies/*", (route) => route.abort());
  await page.goto("/analysis?moves=c4-c5");
  await mita.button("Save").click();
  await expect(page.getByText("On this device, not sent yet")).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  const [{ key, stamp }] = await sent();
  await page.route("**/me/studies/*", (route) => route.abort());
  await page.keyboard.press("Home");
  await mita.touch("b4", "a5");
  await expect(page.getByText("On this device, not sent yet")).toBeVisible();
  await put(mita, key, RECORD, ["elsewhere", stamp]);
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText("This is the second copy.")).toBeVisible();
  await expect.poll(sent).toHaveLength(2);

  await page.goto("/studies");
  await expectAccessible(page);
  await mita.button("Options for Study 1 [2]").click();
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await page.keyboard.press("Escape");
  await mita.button("Options for Traps").click();
  await mita.button("Delete").click();
  await page.locator(".popup").getByRole("button", { name: "Delete" }).click();
  await expect
    .poll(async () => (await sent()).map(({ title }) => title).sort())
    .toEqual(["", "Mine"]);
});

test("a board that is saved becomes its study, and is not saved twice", async ({ visit }) => {
  const player = await visit();
  const { page } = player;
  await page.goto("/studies");
  for (let round = 0; round < 2; round++) {
    await page.getByRole("link", { name: "New" }).press("Enter");
    await expect(page.getByRole("switch", { name: "Engine" })).toBeVisible();
    await expect(page.locator(".move-tree button")).toHaveCount(0);
    await player.touch("c4", "c5");
    await player.button("Save").press("Enter");
    await expect(player.button("Options")).toBeVisible();
    await page.goBack();
    await expect(page.locator(".study-list li")).toHaveCount(1);
  }
  await page.goto("/sign-up");
  await expect(page.locator(".whose-progress")).toContainText("1 study");
});

test("a comment stays open while another tab changes its study, and both are kept", async ({
  visit,
}) => {
  const mita = await visit("mita");
  const [{ page }, other] = [mita, await mita.page.context().newPage()];
  const comment = (tab) => tab.getByRole("textbox", { name: "Comment" });
  await put(mita, "a", RECORD, ["s"]);
  for (const tab of [page, other]) {
    await tab.goto("/study/a");
    await tab.getByRole("button", { name: "Comment" }).press("Enter");
  }
  await comment(page).fill("Mine");
  await comment(other).pressSequentially("Theirs");
  await comment(page).pressSequentially(" too");
  await expect(comment(page)).toHaveValue("Mine too");
  await expect(comment(other)).toHaveValue("Theirs");
  for (const tab of [page, other]) await tab.keyboard.press("Escape");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("Traps [2]");
  await expect(other.locator(".analysis-comment")).toHaveText("Theirs");
  await expect(page.locator(".analysis-comment")).toHaveText("Mine too");
});

test("a shared study is read as text, copied, reported and removed", async ({ visit, server }) => {
  const [mita, reader] = [await visit("mita"), await visit(null, PHONE)];
  await put(mita, "a", RECORD, ["s"]);
  await mita.page.goto("/study/a");
  await mita.button("Options").click();
  await mita.button("Share by link").click();
  const link = await mita.page.getByLabel("The study’s link").inputValue();

  await reader.page.goto(link);
  await reader.button("Next move").tap();
  await expect(reader.page.locator(".analysis-comment")).toBeVisible();
  await reader.page.reload();
  await expect(reader.page.locator(".analysis-comment")).toHaveText(COMMENT);
  await expect(reader.page.locator("a[href*='example.org']")).toHaveCount(0);
  await reader.button("Report").tap();
  await reader.button("Report this study").tap();
  await expect(reader.page.getByText("Thank you.")).toBeVisible();
  await reader.page.keyboard.press("Escape");
  await reader.button("Save a copy").click();
  await expect(reader.page.getByText("Saved", { exact: true })).toBeVisible();

  const boss = await operator(visit, server);
  await boss.button("Read it").tap();
  await expect(boss.page.getByRole("textbox", { name: "A study’s text" })).toHaveValue(RECORD);
  await boss.button("Remove the study").tap();
  await boss.page.locator("dialog input[type=password]").fill(PASSWORD);
  await boss.page.keyboard.press("Enter");
  await expect(boss.page.locator("dialog form")).toHaveCount(0);
  await reader.page.goto(link);
  await expect(reader.page.getByRole("heading", { level: 1 })).toContainText("no longer shared");
  await expect(reader.button("Try again")).toHaveCount(0);
});

test("a study that is set as work is done with no signal, and leaves with its work", async ({
  visit,
}) => {
  const [teacher, phone] = [await visit("Didi"), await visit(null, PHONE)];
  const { id, pupils } = await teacher.post("/classes", { name: "5A", pupils: ["Rafi"] });
  await put(teacher, "a", RECORD, ["s"]);
  await teacher.page.goto(`/class/${id}?view=work`);
  await teacher.page.getByRole("radio", { name: "A study" }).check();
  await expect(teacher.page.getByLabel("Study", { exact: true })).toHaveValue("a");
  await teacher.button("Set it").click();
  await expect(teacher.page.getByText("Done by 0 of 1")).toBeVisible();

  await scan(phone, pupils[0]);
  await expect(phone.page.getByRole("link", { name: "Study: Traps" })).toBeVisible();
  await phone.button("Menu").tap();
  await phone.page.getByRole("link", { name: "Studies" }).press("Enter");
  const work = phone.page.getByRole("link", { name: "Traps Set by your teacher" });
  await expect(work).toBeVisible();
  await phone.page.route("**/api/**", (route) => route.abort());
  await phone.page.goto("/");
  await expect(phone.page.getByRole("link", { name: "Study: Traps" })).toBeVisible();
  await phone.page.goto("/studies");
  await work.tap();
  await expect(phone.page.getByText("Go through the moves")).toBeVisible();
  for (let move = 0; move < 2; move++) await phone.page.keyboard.press("ArrowRight");
  await expect(phone.page.getByText("This work is done.")).toBeVisible();
  await phone.page.unrouteAll();
  await phone.page.goto("/studies");
  const progress = async () => (await teacher.get(`/classes/${id}`)).pupils[0].progress;
  await expect.poll(progress).toHaveProperty("studied");
  await teacher.page.reload();
  await expect(teacher.page.getByText("Done by 1 of 1")).toBeVisible();

  await expect(work).toBeVisible();
  await teacher.page.request.delete("/api/v1/me/studies/a");
  await phone.page.reload();
  await expect(phone.page.getByText("No studies yet.")).toBeVisible();
  await expect(work).toHaveCount(0);

  const stranger = await visit("mita");
  await put(stranger, "b", RECORD, ["s"]);
  await stranger.page.goto("/study/b");
  await stranger.button("Options").click();
  await stranger.button("Share by link").click();
  await phone.page.goto(await stranger.page.getByLabel("The study’s link").inputValue());
  await expect(phone.page.getByText("This is not for pupils.")).toBeVisible();
  await expect(phone.button("Try again")).toHaveCount(0);
});

test("a player's games are filtered by what the address says", async ({ pair }) => {
  const { soldiers, t3rminators } = await pair("b4-a5 d6-e5");
  await t3rminators.post(`/games/${soldiers.gameId}/resign`);
  const { page, name } = soldiers;
  const rows = page.locator(".history > li");
  await page.goto(`/player/${name}`);
  await expect(rows).toHaveCount(1);
  await page.getByRole("combobox", { name: "Opponent" }).selectOption(t3rminators.name);
  await page.getByRole("combobox", { name: "Result" }).selectOption("Lost");
  await expect(page).toHaveURL(`/player/${name}?opponent=${t3rminators.name}&result=loss`);
  await page.reload();
  await expect(page.getByText("No online games match.")).toBeVisible();
  await page.getByRole("combobox", { name: "Result" }).selectOption("Won");
  await expect(rows).toHaveCount(1);
});
