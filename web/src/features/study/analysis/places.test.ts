import { expect, test } from "vitest";
import { newVisit } from "../../../../tests/new-visit";

test("each study has its own place, a new one opens at the start, and no board is stored again", async () => {
  const items = {};
  await newVisit(items);
  const { keepPlace, placeIn } = await import("./places");
  keepPlace("one", { moves: ["c4-c5"], bottom: "t3rminators" });
  keepPlace("two", { moves: ["b4-a5"], bottom: "soldiers" });
  expect(placeIn("one")).toMatchObject({ moves: ["c4-c5"], bottom: "t3rminators" });
  expect(placeIn("three")).toEqual({ moves: [], bottom: "soldiers" });
  expect(Object.keys(items)).toEqual(["guti.study-places"]);
});
