import { expect } from "@playwright/test";
import { legalMoves, pathOf } from "../../src/platform/rules/rules";
import { expectAccessible } from "./axe";
import { PUZZLES, recognise } from "./puzzle-file";
import { DESKTOP, PHONE, test } from "./site";
import {
  answer,
  answerWrongly,
  expectBoard,
  expectFit,
  link,
  solve,
  storedWhenSaid,
} from "./solver";

const EASY = PUZZLES.filter(({ level }) => level === "2");

test("a puzzle is missed, hinted at, solved and remembered @journey", async ({ visit }) => {
  const mita = await visit();
  const { page, status } = mita;
  const [{ start, last, line, position }, second] = EASY;
  await page.goto("/puzzles");
  await link(mita, /^Easy/).click();
  await expect(page.getByText(/^Get \d pieces? ahead in \d moves?\.$/)).toBeVisible();

  const wrong = legalMoves(position).find((move) => move !== line[0]);
  await answerWrongly(mita, wrong, start, [last, wrong]);
  await expect(status).toHaveText("That isn’t it. Try another move.");
  await expectBoard(mita, start, [last]);
  await expect(page.getByRole("log")).toContainText("The move is taken back.");

  await mita.button("Hint").click();
  await expect(status).toHaveText(`Move the piece on ${line[0].slice(0, 2)}.`);
  await mita.button("Hint").click();
  await expect(status).toContainText(line[0]);
  await expectAccessible(page);
  await solve(mita, line);
  await expectAccessible(page);
  await link(mita, "Next puzzle").click();
  await expect(page).toHaveURL(`/puzzles/${second.id}`);

  await page.goto("/puzzles");
  await expect(link(mita, /^Easy/)).toContainText(`1 of ${EASY.length} solved`);
  await expect(link(mita, /^Easy/)).toHaveAttribute("href", `/puzzles/${second.id}`);
  await expectAccessible(page);
});

test("a theme is named early only if it was picked, and a clean run leads a level up", async ({
  visit,
}) => {
  const mita = await visit(null, PHONE);
  const { page } = mita;
  const names = page.locator(".theme-names");
  await page.goto("/puzzles");
  await page.evaluate(() =>
    localStorage.setItem("guti.puzzle-level", '{"format":1,"level":"warmUp","run":2,"last":""}'),
  );
  await page.reload();
  await link(mita, /^Two for one/).tap();
  const { line } = await recognise(mita);
  await expect(names).toHaveText("Two for one");
  await solve(mita, line);
  await expect(link(mita, "Next puzzle")).toBeVisible();
  await expect(names).toContainText("Two for one");
  await expect(names).not.toContainText("Sacrifice");
  await expectFit(mita);
  await link(mita, "Next puzzle").tap();
  await expect(page.getByRole("heading")).toHaveText("Easy puzzle");
  await expect(names).toHaveText("Two for one");

  await page.goto(new URL(page.url()).pathname);
  await expect(mita.status).toHaveText("Your turn");
  await expect(names).toHaveCount(0);

  await page.goto("/puzzles?theme=sacrifice");
  await expect(names).toHaveText("Sacrifice");
});

test("a puzzle is solved by keyboard alone", async ({ visit }) => {
  const mita = await visit();
  const { page, status } = mita;
  const { id, line } = EASY.find((it) => it.position.includes(" s ") && it.line.length === 3);
  const focused = () => page.evaluate(() => document.activeElement.dataset.point);
  async function choose(point) {
    for (let at = await focused(); at !== point; at = await focused()) {
      const [across, up] = [0, 1].map((axis) => point.charCodeAt(axis) - at.charCodeAt(axis));
      const way = up ? (up > 0 ? "Up" : "Down") : across > 0 ? "Right" : "Left";
      await page.keyboard.press(`Arrow${way}`);
    }
    await page.keyboard.press("Enter");
  }
  await page.goto(`/puzzles/${id}`);
  await expect(status).toHaveText("Your turn");
  await page.keyboard.press("Tab");
  await expect(mita.point("c5")).toBeFocused();
  for (const point of pathOf(line[0])) await choose(point);
  await expect(status).toHaveText("Your turn again");
  await expect(page.getByRole("log").locator("p")).toHaveCount(3);
  for (const point of pathOf(line[2])) await choose(point);
  await expect(status).toHaveText("Well done!");
  await expect(link(mita, "Next puzzle")).toBeFocused();
});

test("the puzzles are fetched by their own page, and by none before it", async ({ visit }) => {
  const mita = await visit();
  const { page } = mita;
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  async function hasFetchedPuzzles() {
    const texts = await Promise.all(scripts.map(async (url) => (await fetch(url)).text()));
    return texts.some((text) => text.includes(PUZZLES[0].start));
  }
  await page.goto("/");
  await link(mita, /^Learn$/).click();
  await expect(link(mita, "Start learning")).toBeVisible();
  expect(await hasFetchedPuzzles()).toBe(false);
  await link(mita, /^Puzzles$/).click();
  await expect(link(mita, "Solve it")).toBeVisible();
  expect(await hasFetchedPuzzles()).toBe(true);
});

test("the solution is shown from the solver's side, and does not count", async ({ visit }) => {
  const mita = await visit(null, PHONE);
  const { id, start, last, line } = EASY.find(({ position }) => position.includes(" t "));
  await mita.page.goto(`/puzzles/${id}`);
  await expect(mita.page.getByText("You play the T3rminators.")).toBeVisible();
  expect((await mita.centreOf("c9")).y).toBeGreaterThan((await mita.centreOf("c1")).y);

  await mita.button("Solution").tap();
  await expect(mita.button("Try again")).toBeVisible();
  await expectBoard(mita, start, [last, ...line]);
  await expectFit(mita);
  const analysis = new URLSearchParams({
    position: start,
    moves: [last, ...line].join(" "),
    side: "t3rminators",
  });
  await expect(link(mita, "Analyse")).toHaveAttribute("href", `/analysis?${analysis}`);
  await mita.button("Try again").tap();
  await expect(mita.status).toHaveText("Your turn");
  await link(mita, "All puzzles").tap();
  await expect(link(mita, /^Easy/)).toContainText(`0 of ${EASY.length} solved`);

  await mita.page.goto("/puzzles/nothing");
  await expect(mita.page.getByRole("heading")).toHaveText("There is no such puzzle.");
});

test("a date has one daily puzzle everywhere, and days in a row are a streak", async ({
  visit,
}) => {
  async function openDaily(visitor, time) {
    await visitor.page.clock.setFixedTime(time);
    await visitor.page.goto("/puzzles/daily");
    return recognise(visitor);
  }
  const mita = await visit(null, { ...DESKTOP, timezoneId: "Asia/Dhaka" });
  const rafi = await visit(null, { ...DESKTOP, timezoneId: "America/Toronto" });
  const first = await openDaily(mita, "2027-03-26T00:10+06:00");
  await solve(mita, first.line);
  expect(await openDaily(rafi, "2027-03-26T23:50-04:00")).toBe(first);

  const second = await openDaily(mita, "2027-03-27T21:00+06:00");
  expect(second).not.toBe(first);
  await solve(mita, second.line);
  await link(mita, "More puzzles").click();
  const card = mita.page.getByRole("region", { name: "Daily puzzle" });
  await expect(card).toContainText("2-day streak");
  await expect(card.getByRole("link")).toHaveText("Solved");
});

test("yesterday's puzzle is never shown as today's, and a solution seen earns no streak", async ({
  visit,
}) => {
  const mita = await visit(null, { ...PHONE, timezoneId: "Asia/Dhaka" });
  const { page } = mita;
  await page.clock.setFixedTime("2027-03-26T23:50+06:00");
  await page.goto("/puzzles/daily");
  const yesterdays = await recognise(mita);
  await page.clock.setFixedTime("2027-03-27T07:00+06:00");
  await mita.wake();
  await expect(page.getByRole("heading")).toHaveText("Earlier puzzle");
  await mita.button("Today’s puzzle").tap();
  await expect(page.getByRole("heading")).toHaveText("Daily puzzle");
  const todays = await recognise(mita);
  expect(todays).not.toBe(yesterdays);

  await mita.button("Solution").tap();
  await expect(mita.status).toHaveText("This is the solution.");
  await page.reload();
  for (const move of todays.line.filter((_, turn) => turn % 2 === 0)) await answer(mita, move);
  await expect(mita.status).toHaveText("Solved, but it adds nothing to your streak.");
  await link(mita, "More puzzles").tap();
  const card = page.getByRole("region", { name: "Daily puzzle" });
  await expect(card).toContainText("You saw the solution");

  await page.clock.setFixedTime("2027-03-28T07:00+06:00");
  await mita.wake();
  await expect(card).toContainText(/28.*Solve one each day/);
});

test("a result is stored before it is shown, so that no reload comes between", async ({
  visit,
}) => {
  const mita = await visit();
  const [first, second] = EASY;
  const giveUp = () => mita.button("Solution").click();

  await mita.page.clock.setFixedTime("2027-03-26T12:00Z");
  await mita.page.goto("/puzzles/daily");
  const days = await storedWhenSaid(mita, "daily-puzzle", "This is the solution.", giveUp);
  expect(days?.seen).toHaveLength(1);

  await mita.page.goto(`/puzzles/${first.id}`);
  const level = await storedWhenSaid(mita, "puzzle-level", "This is the solution.", giveUp);
  expect(level).toMatchObject({ last: first.id, run: -1 });

  await mita.page.goto(`/puzzles/${second.id}`);
  const solved = await storedWhenSaid(mita, "puzzles", "Well done!", () =>
    solve(mita, second.line),
  );
  expect(JSON.stringify(solved)).toContain(second.id);
});

test("a double tap gives one hint, and on Back out gives none", async ({ visit }) => {
  const mita = await visit(null, PHONE);
  await mita.page.goto("/puzzles/05e7a6");
  await expect(mita.status).toHaveText("Your turn");
  await mita.doubleTap(mita.button("Hint"));
  await expect(mita.status).toHaveText("Move the piece on a6.");
  // It is not the hinted move, and meets the goal as well.
  await answer(mita, "a7-b6");
  await expect(mita.status).toHaveText("Your turn again");
  await mita.touch("c7", "e5");
  await mita.doubleTap(mita.button("Back out"));
  await expect(mita.status).toHaveText("Your turn again");
  await solve(mita, ["c7xe5xe3"]);
});
