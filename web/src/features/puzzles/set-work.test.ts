import { expect, test } from "vitest";
import { newVisit } from "../../../tests/new-visit";

test("set puzzles are done once as many of their theme are solved as any work asks for", async () => {
  await newVisit({});
  const { isWorkDone } = await import("./set-work");
  const { puzzlesWith } = await import("./selection");
  const { solved } = await import("./puzzles");
  const theme = "two-for-one";
  const set = (...counts) => counts.map((count) => ({ kind: "puzzles", subject: theme, count }));

  for (const { id } of puzzlesWith(theme).slice(0, 2)) solved.add(id);
  const lesson = [{ kind: "lesson", subject: theme, count: 1 }];
  const answers = [set(2), set(3), set(2, 3), lesson].map((work) => isWorkDone(work, theme));
  expect(answers).toEqual([true, false, false, false]);
});
