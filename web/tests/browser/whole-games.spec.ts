import { expect } from "@playwright/test";
import { losesByRepetition, replay } from "../../src/platform/rules/rules";
import { greediestMove, mostGenerousMove } from "../moves";
import { followMenu } from "./menu";
import { PHONE, test } from "./site";

test.describe.configure({ timeout: 480_000 });

async function joinFromFrontPage(visitor, name) {
  const { page } = visitor;
  await page.goto("/");
  await followMenu(page, "Sign up");
  await visitor.join(name);
  await expect(page).toHaveURL("/play");
}

test("two people sign up, are paired, and play a rated game to the last piece", async ({
  visit,
}) => {
  const people = [await visit(), await visit()];
  await joinFromFrontPage(people[0], "মিতা");
  await joinFromFrontPage(people[1], "Rafi Khan");
  for (const person of people) await person.button("Find an opponent").click();
  for (const person of people) await person.arriveAtGame();
  if ((await people[0].game()).soldiers.name !== people[0].name) people.reverse();

  const moves = [];
  while (!replay(moves).outcome) {
    const turn = moves.length % 2;
    const move = turn === 0 ? greediestMove(moves) : mostGenerousMove(moves);
    await people[turn].play(move);
    moves.push(move);
  }

  const [winner, loser] = people;
  await expect(winner.result).toContainText("You won!");
  await expect(winner.result).toContainText("The last T3rminator was captured.");
  await expect(winner.result).toContainText("Your rating: 1006 +6");
  await expect(loser.result).toContainText("You lost");
  await expect(loser.result).toContainText("Your rating: 997 −3");
  await expect(winner.plate("Soldiers").getByLabel("16 pieces taken")).toBeVisible();
  await expect(loser.moveList).toHaveText(moves);
  await winner.expectStored(moves.join(" "));

  await winner.page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(winner.page.locator("tbody:not(.own-row) tr")).toHaveText([
    `1${winner.name} 1 won · 0 drawn · 0 lost1006You`,
    `2${loser.name} 0 won · 0 drawn · 1 lost997`,
  ]);
});

test("a player on a small phone plays Zen to the end by touch", async ({ visit }) => {
  const mita = await visit(undefined, PHONE);
  await joinFromFrontPage(mita, "mita");
  await mita.playLevel("Zen Chick", "T3rminators");
  await expect(mita.plate("Soldiers")).toContainText("Zen Chick computer");
  expect((await mita.centreOf("c9")).y).toBeGreaterThan((await mita.centreOf("c1")).y);

  // Once Zen has moved, all its code has come, and the game must wait for no request.
  await expect(mita.moveList).toHaveCount(1);
  await mita.page.route("**", () => {});
  for (;;) {
    await expect(mita.status.getByText("Your turn").or(mita.result)).toBeVisible();
    const { moves, outcome } = await mita.zenGame();
    if (outcome) break;
    const move = mostGenerousMove(moves);
    await mita.play(move);
    if (losesByRepetition(moves, move)) await mita.button("Play it and lose").tap();
    await expect(mita.moveList.nth(moves.length)).toHaveText(move);
  }

  const { moves, outcome } = await mita.zenGame();
  expect(outcome).toEqual(replay(moves).outcome);
  const verdict = { soldiers: "You lost", t3rminators: "You won!", null: "Draw" }[outcome.winner];
  await expect(mita.result.getByRole("heading")).toHaveText(verdict);
  await mita.expectBoardAfter(moves.join(" "));
  await mita.page.unrouteAll();
  const history = async () => (await mita.get("/me/games")).games;
  await expect.poll(history).toMatchObject([{ moves, ...outcome }]);
  expect((await mita.get("/me")).rating).toBe(1000);
});
