import { expect, test } from "vitest";
import { countsToShow } from "./life";

test("a reader who is alone is not told of themselves as company", () => {
  expect(countsToShow({ online: 1, playing: 1, seeking: 0 }, true)).toEqual([]);
  expect(countsToShow({ online: 0, playing: 0, seeking: 0 }, false)).toEqual([]);
});

test("one other player is company, and a count of none is left out", () => {
  expect(countsToShow({ online: 1, playing: 0, seeking: 0 }, false)).toEqual(["online"]);
  expect(countsToShow({ online: 2, playing: 1, seeking: 0 }, true)).toEqual(["online", "playing"]);
});

test("nobody is said to be alone while another player is seeking", () => {
  expect(countsToShow({ online: 1, playing: 0, seeking: 1 }, true)).toEqual(["seeking"]);
});
