import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";

const REGISTER = `Shapla School
Roll\tName\tFather\tPhone
1\tMd. Abdur Rahman\tKarim\t01711223344
2\tMita\tHari\t
3\t\tRam\t01811223344
4\tSalma\tAli\t
7\tMita\tGopal\t`;

const storedText = async (page) => JSON.stringify(await page.context().storageState());

test("a pasted register is mended, outlasts a failure and a reload, and is entered as shown", async ({
  visit,
}) => {
  const teacher = await visit("apa", PHONE);
  const { page } = teacher;
  const [box, make] = [
    page.getByLabel("List of names"),
    page.getByRole("button", { name: "Make the class" }),
  ];
  await page.goto("/classes");
  await page.getByLabel("Name of the class").fill("Six");
  await box.fill("Mita\n".repeat(101));
  await expect(page.getByRole("alert")).toHaveText("There is room for 100. Leave out 1.");
  await expect(make).toBeDisabled();

  await box.fill(REGISTER);
  await page.getByRole("button", { name: "Leave out Salma" }).press("Enter");
  await page.getByRole("button", { name: /^Take back 3/ }).press("Enter");
  const third = page.getByLabel("Name 3", { exact: true });
  await expect(third).toHaveValue("3, Ram");
  await third.fill("Sita 01811223344");
  await make.press("Enter");
  await expect(third).toBeFocused();
  await expect(third).toHaveAccessibleDescription("Take out the phone number.");
  await expectAccessible(page);

  await third.fill("Sita");
  await page.route("**/api/v1/classes", (route) => route.abort(), { times: 1 });
  await make.press("Enter");
  await expect(page.locator(".name-list").getByRole("alert")).toBeVisible();
  await expect(box).toHaveValue(REGISTER);

  await page.evaluate(() => sessionStorage.clear());
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expect(third).toHaveValue("Sita");
  await expect(page.getByLabel("Name of the class")).toHaveValue("Six");

  await make.press("Enter");
  await page.waitForURL(/\/class\//);
  const { classes } = await teacher.get("/classes");
  const { pupils } = await teacher.get(`/classes/${classes[0].id}`);
  expect(pupils.map(({ name }) => name).sort()).toEqual([
    "Md. Abdur Rahman",
    "Mita (2)",
    "Mita (7)",
    "Sita",
  ]);
  expect(await storedText(page)).not.toContain("Rahman");
});

test("a list outlasts the folding of its form", async ({ visit }) => {
  const teacher = await visit("apa");
  const { id } = await teacher.post("/classes", { name: "5A", pupils: ["Rafi"] });
  const box = teacher.page.getByLabel("List of names");
  await teacher.page.goto(`/class/${id}`);
  await teacher.button("Add pupils").click();
  await box.fill("Tuli");
  await teacher.button("Add pupils").click();
  await expect(box).toBeHidden();
  await teacher.button("Add pupils").click();
  await expect(box).toHaveValue("Tuli");
});

test("a list that was never sent is erased at sign-out, which asks first", async ({ visit }) => {
  const teacher = await visit("apa", PHONE);
  const { page } = teacher;
  await page.goto("/classes");
  await page.getByLabel("List of names").fill(REGISTER);
  expect(await storedText(page)).toContain("Rahman");
  page.once("dialog", (dialog) => dialog.accept());
  await page.goto("/settings");
  await teacher.button("Menu").tap();
  await teacher.button("Add a player").tap();
  await teacher.submit("Add", { "New player’s nickname": "Tuli" });
  await expect(page.getByText("a list of names still to send")).toBeVisible();
  await page.reload();
  await teacher.button("Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("that you have not sent will be erased");
  await teacher.button("Sign out anyway").click();
  await page.waitForURL("/");
  expect(await storedText(page)).not.toContain("Rahman");
});
