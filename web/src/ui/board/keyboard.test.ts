import { expect, test } from "vitest";
import { POINTS, placeOf, SIDES } from "../../platform/geometry";
import { pointAfterKey } from "./keyboard";

const WAYS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", -1],
  ArrowDown: ["y", 1],
};

test.each(SIDES)("arrows go the way they point and reach every point, with %s below", (bottom) => {
  const reached = new Set(["c5"]);
  for (const from of reached) {
    for (const [key, [axis, sign]] of Object.entries(WAYS)) {
      const to = pointAfterKey(key, from, bottom);
      if (to === from) continue;
      expect(Math.sign(placeOf(to, bottom)[axis] - placeOf(from, bottom)[axis])).toBe(sign);
      reached.add(to);
    }
  }
  expect(reached.size).toBe(POINTS.length);
});

test("in a triangle, arrows follow its side", () => {
  expect(pointAfterKey("ArrowDown", "b2", "soldiers")).toBe("a1");
  expect(pointAfterKey("ArrowDown", "d8", "t3rminators")).toBe("e9");
});
