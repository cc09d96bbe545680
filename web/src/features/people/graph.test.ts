import { expect, test } from "vitest";
import { graphOf } from "./graph";

test("one win spans the box, between round ratings", () => {
  expect(graphOf([1000, 1006])).toEqual({
    places: [
      { x: 0, y: 100 },
      { x: 100, y: 40 },
    ],
    rules: [1010, 1005, 1000],
  });
});

test("a rating that never moved runs through the middle", () => {
  expect(graphOf([1000, 1000, 1000]).places.map(({ y }) => y)).toEqual([50, 50, 50]);
});

test.each([6, -3])("500 changes of %i stay in the box, with few rules", (change) => {
  const { places, rules } = graphOf(Array.from({ length: 500 }, (_, game) => 1000 + game * change));
  expect(places.filter(({ y }) => !(y >= 0 && y <= 100))).toEqual([]);
  expect(rules.length).toBeLessThanOrEqual(5);
});
