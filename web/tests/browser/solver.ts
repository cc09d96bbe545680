// What lessons and puzzles have in common for somebody at their screen.

import { expect } from "@playwright/test";
import { inspect, pathOf, replay } from "../../src/platform/rules/rules";

export function link(visitor, name) {
  return visitor.page.getByRole("link", { name });
}

/** Plays a move once the board is ready for one. */
export async function answer(visitor, move) {
  await expect(visitor.button("Hint")).toBeEnabled();
  await visitor.touch(...pathOf(move));
}

/** Plays the solver's moves of a line, which are every other one. */
export async function solve(visitor, line, praise = "Well done!") {
  for (const move of line.filter((_, turn) => turn % 2 === 0)) await answer(visitor, move);
  await expect(visitor.status).toHaveText(praise);
}

/** What the device holds under `key` at the moment when `act` first makes the status say `text`. */
export async function storedWhenSaid({ page, status }, key, text, act) {
  await page.evaluate(
    ([key, text]) => {
      window.stored = undefined;
      new MutationObserver((_, observer) => {
        if (!document.querySelector("[role=status]")?.textContent.includes(text)) return;
        window.stored = localStorage.getItem(`guti.${key}`);
        observer.disconnect();
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    },
    [key, text],
  );
  await act();
  await expect(status).toContainText(text);
  return JSON.parse(await page.evaluate(() => window.stored));
}

export async function expectBoard({ page }, start, moves) {
  const shown = () =>
    page
      .locator("[data-piece]")
      .evaluateAll((all) =>
        Object.fromEntries(all.map(({ dataset }) => [dataset.point, dataset.piece])),
      );
  const { pieces } = inspect(replay(moves, start).positions.at(-1));
  await expect.poll(shown, { intervals: [50] }).toEqual(pieces);
}

/** Plays a move that will be taken back, and expects the board to have shown `moves` meanwhile. */
export async function answerWrongly(visitor, move, start, moves) {
  await visitor.page.evaluate(() => {
    window.boards = [];
    new MutationObserver(() => {
      const points = [...document.querySelectorAll("[data-piece]")];
      boards.push(Object.fromEntries(points.map(({ dataset }) => [dataset.point, dataset.piece])));
    }).observe(document.body, { subtree: true, attributeFilter: ["data-piece"] });
  });
  await answer(visitor, move);
  const { pieces } = inspect(replay(moves, start).positions.at(-1));
  await expect.poll(() => visitor.page.evaluate(() => boards)).toContainEqual(pieces);
}

/** The text, the board and the buttons are all in view, and none covers another. */
export async function expectFit({ page }) {
  const parts = page.locator(".task-bar, .task-prompt, .board, .task-status, .task-actions");
  const edges = await parts.evaluateAll((all) =>
    all.flatMap((part) => [part.getBoundingClientRect().top, part.getBoundingClientRect().bottom]),
  );
  const downwards = [0, ...edges, page.viewportSize().height].map(Math.round);
  expect(downwards).toEqual(downwards.toSorted((one, other) => one - other));
  expect((await page.locator(".board").boundingBox()).height).toBeGreaterThan(400);
}
