import { expect, test } from "vitest";
import { filterIn, fits } from "./game-filter";

test("an address's unknown side or result filters nothing", () => {
  expect(filterIn("?opponent=+&side=white&result=won&lang=bn")).toStrictEqual({});
});

test.each([
  ["", [true, true]],
  ["opponent=zen&side=t3rminators&result=win", [true, false]],
  ["opponent=zen-fox", [true, false]],
  ["opponent=zen-calm", [false, false]],
  ["opponent=person", [false, false]],
  ["side=soldiers", [false, false]],
  ["result=loss", [false, false]],
])("the device's games are filtered as the server's are: %s", (search, expected) => {
  const won = { side: "t3rminators", outcome: { winner: "t3rminators", reason: "time" } };
  const games = ["zen-fox", "person"].map((opponent) => ({ ...won, opponent }));
  expect(games.map((game) => fits(game, filterIn(search)))).toEqual(expected);
});
