import { expect } from "@playwright/test";
import { expectAccessible } from "./axe";
import { PHONE, test } from "./site";
import {
  answer,
  answerWrongly,
  expectBoard,
  expectFit,
  link,
  solve,
  storedWhenSaid,
} from "./solver";

test("a newcomer takes every lesson, and is led to a game", async ({ visit }) => {
  test.slow();
  const mita = await visit(null, PHONE);
  const { page, status } = mita;
  async function pass(line, onwards) {
    await expectFit(mita);
    await solve(mita, line.split(" "));
    if (onwards) await mita.press(page.getByText(onwards, { exact: true }));
  }
  await page.goto("/learn");
  await mita.press(link(mita, "Start learning"));
  await pass("c3-d4", "Next");
  await pass("c5-c4", "Next lesson");
  await pass("c4xc6", "Next");
  await pass("d6xb4", "Next lesson");

  await mita.touch("e3");
  await expect(status).toContainText("Not in this game!");
  await expectAccessible(page);
  await pass("c4xc6", "Next");
  await pass("c4-c5 c6xc4 c3xc5", "Next lesson");

  await page.goto("/learn");
  await expect(link(mita, /Done$/)).toHaveCount(3);
  await expectAccessible(page);
  await mita.press(link(mita, "Carry on"));
  await pass("c3xc5xe5xe7", "Next");
  await pass("c3xc5xa5xa7xc7", "Next lesson");
  await pass("c4-c5", "Next");

  const advance = "3/3/2T2/2T2/5/1SS2/4S/3/3 s 0";
  await answerWrongly(mita, "c4-c5", advance, ["c4-c5", "c6xc4xa4"]);
  await expect(status).toHaveText("That one was the guard! Send the other.");
  await pass("b4-c5", "Next lesson");

  await pass("e4-e5 e6xe4 e3xe5xc7", "Next");
  await pass("c4-c5 b6xd4 c3xe5xe7xc7", "Next lesson");
  await expect(status).toHaveText("Your turn", { timeout: 15_000 });
  await answer(mita, "e3-d3");
  await expect(status).toContainText("you would lose");
  await pass("b3-b4", "Next lesson");
  await expect(page.getByText("2 turns to a draw")).toBeVisible();
  await pass("a3-a4");

  await expect(link(mita, "Puzzles")).toBeVisible();
  await expect(link(mita, "Next")).toHaveAttribute("href", "/learn/opening");
  await mita.press(link(mita, "Play Zen Chick computer"));
  await expect(page).toHaveURL(/\/local/);

  await page.goto("/learn");
  await expect(page.getByText("8 of 8 done")).toBeVisible();
  await expect(page.locator("[aria-current=step]")).toContainText("The opening");
  await mita.press(link(mita, "Carry on"));
  await pass("d4-e5");
});

test("a lesson is taken by keyboard, and its moves are spoken @journey", async ({ visit }) => {
  const mita = await visit();
  const { page, status } = mita;
  await page.goto("/learn/step");
  await expect(status).toHaveText("Your turn");
  await mita.point("c3").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("Soldier steps from c3 to d4.");
  await expect(mita.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Which Soldier can reach the ring").locator("..")).toBeFocused();

  await page.goto("/learn/castling");
  await expect(page.getByRole("heading")).toHaveText("There is no such lesson.");
});

test("a trap is sprung, walked into and avoided", async ({ visit }) => {
  const mita = await visit(null, PHONE);
  await mita.page.goto("/learn/gift");
  await solve(mita, ["c5xa5"]);
  await mita.press(mita.button("Next"));
  await answerWrongly(mita, "d6-d5", "", ["c4-c5", "c6xc4", "c3xc5", "d6-d5", "c5xe5"]);
  await expectFit(mita);
  await solve(mita, ["d6-c6"]);
  await expect(link(mita, "Next lesson")).toHaveAttribute("href", "/learn/empty-corner");
});

test("a drill waits for its tables, and is failed, won and remembered", async ({ visit }) => {
  const mita = await visit();
  const { page, status } = mita;
  await page.route(/\.table$/, (route) => route.abort());
  await page.goto("/learn/drill-triangle");
  await expect(status).toContainText("The engine could not be loaded.");
  await expectAccessible(page);
  await page.unroute(/\.table$/);
  await mita.button("Try again").press("Enter");

  await answer(mita, "c7-c8");
  await expect(status).toHaveText("Not won this time.");
  await expect(mita.button("Try again")).toBeFocused();
  await page.keyboard.press("Enter");

  await expect(status).toHaveText("Your turn");
  const learnt = await storedWhenSaid(mita, "lessons", "You won!", async () => {
    while ((await status.textContent()) !== "You won!") {
      await mita.button("Hint").press("Enter");
      await expect(status).toContainText("Follow the arrow");
      await answer(mita, (await status.textContent()).split(" ").at(-1));
      await expect(status).toHaveText(/Your turn|You won!/);
    }
  });
  expect(JSON.stringify(learnt)).toContain("drill-triangle");
  await expect(link(mita, "Next lesson")).toBeFocused();
  await page.goto("/learn");
  await expect(link(mita, /^Shut in.*Done$/)).toBeVisible();
});

test("a reload keeps a drill where it was, even before the reply, but not once it is begun again", async ({
  visit,
}) => {
  const mita = await visit();
  const { page, status } = mita;
  const start = "3/3/2T2/5/5/1SSS1/5/3/3 s 0";
  await page.goto("/learn/drill-three-one");
  await answer(mita, "b4-b5");
  await page.reload();
  await expect(page.getByText("38 turns to a draw")).toBeVisible();
  await expect(status).toHaveText("Your turn");
  const moves = await page.evaluate(() => history.state.drill);
  expect(moves).toEqual(["b4-b5", expect.stringMatching(/^c7/)]);
  await page.reload();
  await expectBoard(mita, start, moves);

  await mita.button("Start again").click();
  await expectBoard(mita, start, []);
  await page.reload();
  await expectBoard(mita, start, []);
});
