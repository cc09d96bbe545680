import { expect, test } from "vitest";
import { keepBoard, kept } from "./boards";

test("a board with a comment outlasts later ones that have only moves", () => {
  const keep = (id, record) => keepBoard({ id, record, opened: "", latest: "" });
  keep("noted", "1. b4-c5 {Mine} *");
  for (const id of "abcdef") keep(id, "1. c4-c5 *");
  expect(kept.latest().boards.map(({ id }) => id)).toEqual(["f", "e", "d", "c", "noted"]);
});
