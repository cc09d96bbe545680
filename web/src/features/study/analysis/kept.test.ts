import { expect, test } from "vitest";
import { keepBoard, keepPlace, kept, placeIn } from "./kept";

test("a board with a comment outlasts later ones that have only moves", () => {
  const keep = (id, record) => keepBoard({ id, record, opened: "", latest: "" });
  keep("noted", "1. b4-c5 {Mine} *");
  for (const id of "abcdef") keep(id, "1. c4-c5 *");
  expect(kept.latest().boards.map(({ id }) => id)).toEqual(["f", "e", "d", "c", "noted"]);
});

test("each study has its own place, and a new one opens at the start", () => {
  keepPlace("one", { moves: ["c4-c5"], bottom: "t3rminators" });
  keepPlace("two", { moves: ["b4-a5"], bottom: "soldiers" });
  expect(placeIn("one")).toMatchObject({ moves: ["c4-c5"], bottom: "t3rminators" });
  expect(placeIn("three")).toEqual({ moves: [], bottom: "soldiers" });
});
