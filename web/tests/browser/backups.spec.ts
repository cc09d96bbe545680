import { execSync, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { BINARY } from "./binary";
import { operator } from "./operator";
import { test } from "./site";
import { PASSWORD } from "./visitor";

test("the operator backs up now, and downloads a file that restores", async ({
  visit,
  pair,
  server,
}) => {
  await pair("b4-a5");
  const boss = await operator(visit, server);
  await boss.button("Back up now").tap();
  await expect(boss.page.getByText("holds 3 players and 1 game.")).toBeVisible();
  await expectAccessible(boss.page);

  await boss.button("Download a backup").tap();
  const password = boss.page.getByLabel("Your own password");
  await password.fill("not the password");
  await password.press("Enter");
  await expect(boss.page.getByRole("dialog").getByRole("alert")).toContainText("password");
  await password.fill(PASSWORD);
  const [download] = await Promise.all([
    boss.page.waitForEvent("download"),
    password.press("Enter"),
  ]);
  expect(download.suggestedFilename()).toMatch(/^sholo-guti-.*-requested-.*\.backup$/);
  const restore = ["restore", await download.path(), "--database", `${server.database}.copy`];
  expect(String(spawnSync(BINARY, restore).stdout)).toContain("Players: 3; games: 1");
  await boss.page.getByText("What has been done").tap();
  await expect(boss.page.getByRole("listitem").filter({ hasText: "boss · " })).toContainText([
    "Download a backup",
    "Back up now",
  ]);
});

test("after the database is lost, the operator's page gives the way back", async ({
  visit,
  server,
}) => {
  const mita = await visit("mita");
  await server.stop("SIGTERM");
  rmSync(server.database.replace("sqlite://", ""));
  await server.start();
  const boss = await operator(visit, server);
  await expect(boss.page.getByRole("heading", { name: "Was the database lost?" })).toBeVisible();
  await expectAccessible(boss.page);
  const command = await boss.page.getByLabel("The command").inputValue();

  await boss.button("This is a new site").tap();
  await boss.page.getByRole("dialog").locator("[type=submit]").tap();
  await expect(boss.page.getByText("Was the database lost?")).toBeHidden();

  await server.stop("SIGTERM");
  execSync(command);
  await server.start();
  await mita.page.goto("/settings");
  await expect(mita.page.getByRole("heading", { name: "Settings" })).toBeVisible();
});
