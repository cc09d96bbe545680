// Tournaments on real boards, and what tournaments put on paper and on a projector.

import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { expectNoControls, printedPages } from "./paper";
import { PHONE, test } from "./site";

const CLASS = Array.from({ length: 40 }, (_, index) => `Mst. Jannatul Ferdous Mim ${index + 1}`);

async function onBoards(teacher, names, settings = {}) {
  const { id } = await teacher.post("/tournaments", { name: "Cup", venue: "boards", ...settings });
  await teacher.post(`/tournaments/${id}/entries`, { names });
  return id;
}

/** Starts a round, and enters the result that `decide` gives each board. */
async function playRound(teacher, id, round, decide) {
  const { rounds } = await teacher.post(`/tournaments/${id}/rounds`, { round });
  for (const pairing of rounds.at(-1).pairings) {
    const body = { round, board: pairing.board, result: decide(pairing) };
    await teacher.post(`/tournaments/${id}/results`, body);
  }
}

/** The names that are cut short, or lie outside the window or the box that holds them. */
function hiddenNames(page) {
  return page.locator("main .player-name bdi").evaluateAll((names) =>
    names
      .filter((name) => {
        const own = name.getBoundingClientRect();
        const box = name.closest(".fitted")?.getBoundingClientRect() ?? own;
        const slack = Number.parseFloat(getComputedStyle(name).paddingTop) + 1;
        const isOutside = own.top + slack < box.top || own.bottom - slack > box.bottom;
        return name.scrollWidth > name.clientWidth + 1 || own.right > innerWidth || isOutside;
      })
      .map((name) => name.textContent),
  );
}

test("a teacher with one phone runs a tournament from a pasted list to its end", async ({
  visit,
}) => {
  const teacher = await visit("teacher", PHONE);
  const { page } = teacher;
  await page.goto("/tournaments");
  await teacher.button("Make a tournament").tap();
  await page.getByRole("radio", { name: /^On real boards/ }).check();
  await page.getByLabel("Rounds").selectOption("2");
  await teacher.submit("Create the tournament", { "Tournament’s name": "Cup" });
  const list = "1. Md. Abdur Rahman\n2. Md. Abdur Rahim\n3. Rnia\n4. Tuli";
  await teacher.submit("Enter these players", { "List of names": `${list}\n5. Admin` });
  await expect(page.getByText("Change or leave out “Admin”.")).toBeVisible();
  await teacher.button("Leave out Admin").tap();
  await teacher.button("Enter these players").tap();
  await teacher.button("Manage Rnia").tap();
  await teacher.submit("Save the name", { Name: "Rina" });
  await expect(teacher.button("Manage Rina")).toBeVisible();
  const tuli = page.getByRole("checkbox", { name: "Tuli" });
  await tuli.tap();
  await expect(page.getByRole("rowheader", { name: "Tuli absent" })).toBeVisible();
  await tuli.press("Space");
  await expect(tuli).toBeChecked();
  await teacher.button("Start round 1").tap();

  await teacher.button("Board 2: A draw").tap();
  await teacher.button("Board 2: other results").tap();
  const cleared = page.waitForResponse((reply) => reply.request().postData()?.includes("null"));
  await teacher.button("Clear the result").tap();
  expect((await (await cleared).json()).rounds[0].pairings[1].result).toBeNull();
  await expect(page.locator("li.decided")).toHaveCount(0);

  // The first tap's answer is lost, and the next does not wait for it.
  await teacher.loseAnswer("**/results*");
  await teacher.button("Board 1: A draw").tap();
  await teacher.button("Board 2: other results").tap();
  await page.getByRole("button", { name: "wins by forfeit" }).first().tap();
  await expect(page.getByText("Round 1 of 2 is over.")).toBeVisible();
  await expect(teacher.button("Board 1: A draw")).toHaveAttribute("aria-pressed", "true");
  const id = page.url().split("/").at(-1);
  const { t3rminators: absent } = (await teacher.get(`/tournaments/${id}`)).rounds[0].pairings[1];
  await expect(page.getByRole("checkbox", { name: absent })).not.toBeChecked();
  // A stray tap on a forfeit only opens the choice of results.
  await teacher.button(`Board 2: ${absent} wins`).tap();
  await page.getByRole("dialog", { name: "Board 2" }).getByRole("button", { name: "Close" }).tap();
  expect(await hiddenNames(page)).toEqual([]);
  await expectAccessible(page);

  await teacher.button("Add players").tap();
  await expect(teacher.button("Start round 2")).toBeHidden();
  await teacher.submit("Enter these players", { "List of names": "Lata" });
  await expect(teacher.button("Manage Lata")).toBeVisible();
  await teacher.button("Start round 2").tap();
  await page.getByRole("button", { name: /^Board \d: Lata wins$/ }).tap();
  await page.locator("li:not(.decided)").getByRole("button", { name: "A draw" }).tap();
  await expect(page.getByRole("list", { name: "Podium" })).toBeVisible();
  await teacher.button("Previous round").tap();
  await teacher.button("Correct the result of board 1").tap();
  await page.getByRole("dialog").getByRole("button", { name: /wins$/ }).first().tap();
  await expect(page.getByText("1 – 0 corrected")).toBeVisible();

  await teacher.link("Results and certificates").tap();
  await page.getByLabel("Certificates for all").check();
  await expect(page.getByRole("article")).toHaveCount(4);
  await expect(page.getByRole("article").filter({ hasText: absent })).toHaveCount(0);
});

test("too many rounds are warned of, and one that cannot be paired asks before it ends all", async ({
  visit,
}) => {
  const teacher = await visit("teacher");
  const id = await onBoards(teacher, ["Rafi", "Rina"], { rounds: 3 });
  await playRound(teacher, id, 1, () => "soldiers");
  await teacher.page.goto(`/tournament/${id}`);
  await expect(teacher.page.getByText("With 2 players, only 1 round is sure")).toBeVisible();
  await teacher.button("Start round 2").click();
  await expect(teacher.page.getByRole("dialog")).toContainText("This round cannot be paired");
  expect((await teacher.get(`/tournaments/${id}`)).state).toBe("running");
  await teacher.button("End the tournament").click();
  await expect(teacher.page.getByText("It ended early, in round 1.")).toBeVisible();
});

test("a class's pairings are one page and one screen, and three certificates are three pages", async ({
  visit,
}) => {
  const teacher = await visit("teacher", { viewport: { width: 1024, height: 768 } });
  const { page } = teacher;
  const big = await onBoards(teacher, [...CLASS, "Tuli"]);
  await teacher.post(`/tournaments/${big}/rounds`, { round: 1 });
  await page.goto(`/tournament/${big}`);
  await teacher.link("Print the pairings").click();
  await expect(page.getByRole("article").getByRole("row")).toHaveCount(21);
  await expectNoControls(page);
  expect(await printedPages(page)).toBe(1);
  await page.goto(`/projector/${big}`);
  await expect(page.locator(".pairing")).toHaveCount(20);
  await expect.poll(() => hiddenNames(page)).toEqual([]);

  const id = await onBoards(teacher, CLASS.slice(0, 4), { system: "round-robin" });
  const firstNamed = (board) => (board.soldiers < board.t3rminators ? "soldiers" : "t3rminators");
  for (const round of [1, 2, 3]) await playRound(teacher, id, round, firstNamed);
  await page.goto(`/results/${id}`);
  await expect(page.getByRole("article")).toContainText("before playing half their games");
  await expect(page.getByRole("article")).not.toContainText("Buchholz");
  expect(await printedPages(page)).toBe(1);
  await page.getByLabel("Winners’ certificates").check();
  await expect(page.getByRole("article")).toHaveCount(3);
  await expectNoControls(page);
  expect(await printedPages(page)).toBe(3);
});

test("ten who share first place all fit under the projector's title", async ({ visit }) => {
  const teacher = await visit("teacher", { viewport: { width: 1280, height: 720 } });
  const id = await onBoards(teacher, CLASS.slice(0, 20), { rounds: 1 });
  await playRound(teacher, id, 1, () => "soldiers");
  await teacher.page.goto(`/projector/${id}`);
  await expect(teacher.page.locator(".place-1 .player-name")).toHaveCount(10);
  await expect.poll(() => hiddenNames(teacher.page)).toEqual([]);
});
