import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { BINARY } from "./binary";
import { test as base } from "./site";
import { PASSWORD } from "./visitor";

/** A laptop on which the program has never run, and no flag that says who may reach it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "guti-"));
    const program = spawn(BINARY, ["--port", "0"], { env: { HOME: home } });
    const ended = once(program, "close");
    try {
      for await (const link of createInterface(program.stdout)) {
        if (!link.includes("/set-up#")) continue;
        await use({ link, address: new URL(link).origin });
        break;
      }
    } finally {
      program.kill("SIGKILL");
      program.stdout.resume();
      await ended;
      rmSync(home, { recursive: true });
    }
  },
});

test("a teacher sets the site up from its link, and runs it from the operator's page", async ({
  visit,
  server,
}) => {
  const [teacher, helper] = [await visit(null), await visit("rafi")];
  const { page } = teacher;
  await page.goto(server.link);
  await teacher.submit("Become the operator", { Name: "Mita", Password: PASSWORD });
  await teacher.button("I have kept it").click();
  await expect(page).toHaveURL("/set-up");
  await page.getByRole("radio", { name: "A classroom" }).click();
  await expect(page.getByRole("heading", { name: "Your site is ready" })).toBeVisible();
  const { local_address: address } = await teacher.get("/site");
  const shown = page.getByText(address ? `${address}:${new URL(server.link).port}` : "no network");
  await expect(shown).toBeVisible();
  await expectAccessible(page);

  await helper.page.goto(server.link);
  await expect(helper.page.getByRole("alert")).toContainText("This link no longer works.");

  await page.getByRole("main").getByRole("link", { name: "Operator’s page" }).click();
  await expect(shown).toBeVisible();
  await page.getByRole("radio", { name: "This computer" }).click();
  await expect(shown).toBeHidden();
  for (const title of ["Moderators", "Weekly tournament", "Who runs this site"]) {
    await page.locator("summary", { hasText: title }).click();
  }
  await teacher.submit("Set the weekly tournament", { "Time zone": "Dhaka" });
  await expect(page.getByRole("alert")).toContainText("That time zone is not known.");
  await teacher.submit("Set the weekly tournament", { "Time zone": "Asia/Dhaka" });
  await expect(page.getByRole("link", { name: "Next:" })).toBeVisible();
  await page.getByLabel("Your name, or your school’s").fill("Riverside School");
  await teacher.button("Say who runs the site").click();
  await expect.poll(async () => (await helper.get("/site")).operator).toBe("Riverside School");
  await expectAccessible(page);

  await teacher.button("Appoint a moderator").click();
  await page.getByLabel("Their account’s name").fill("rafi");
  await page.getByLabel("Your own password").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Done.");
  expect((await helper.get("/me")).staff).toBe("moderator");
});

base("the code on the laptop's screen follows it to another network", async ({ page }) => {
  let address = "172.20.10.2";
  await page.route("**/api/v1/site", (route) =>
    route.fulfill({ json: { local_address: address } }),
  );
  await page.goto("/set-up");
  await expect(page.getByText(address)).toBeVisible();
  address = "192.168.1.9";
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText(address)).toBeVisible();
});
