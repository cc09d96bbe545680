// The site's puzzles, with their answers.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { inspect, replay } from "../../src/platform/rules/rules";
import "../load-rules";

export const PUZZLES = readFileSync(
  new URL("../../src/features/puzzles/puzzles.tsv", import.meta.url),
  "utf8",
)
  .split("\n")
  .filter((row) => /^\w/.test(row))
  .map((row) => {
    const [id, level, , start, moves] = row.split("\t");
    const [last, ...line] = moves.split(" ");
    return { id, level, start, last, line, position: replay([last], start).positions[1] };
  });

/** The puzzle on the board, known by its pieces. */
export async function recognise({ page, status }) {
  await expect(status).toHaveText("Your turn");
  const pieces = await page
    .locator("[data-piece]")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.point},${dataset.piece}`).sort());
  const listed = ({ position }) => Object.entries(inspect(position).pieces).map(String).sort();
  return PUZZLES.find((puzzle) => String(listed(puzzle)) === String(pieces));
}
