import { expect, test } from "vitest";
import { positionAfter } from "../../../tests/moves";
import { pathDragged } from "./drag";

/** b4 can go round three enemies either way, and d4 has a chain of two. */
const FORK = positionAfter("b4-a5 d6-c5 b3-b4 b6-b5".split(" "));

test.each([
  ["through a whole chain", "d4", "c5 b6 c6", "d6", "d4 b6 d6"],
  ["straight to the end of the only chain", "d4", "d5", "d6", "d4 b6 d6"],
  ["over one jump", "d4", "c5", "b6", "d4 b6"],
  ["round a ring one way", "b4", "b5 b6 c6 d6 c5", "b4", "b4 b6 d6 b4"],
  ["round it the other way", "b4", "c5 d6 c6 b6 b5", "b4", "b4 d6 b6 b4"],
  ["over two jumps, to a point that one jump reaches too", "b4", "b5 b6 c6", "d6", "b4 b6 d6"],
  ["on from the middle of a chain", "b4 b6", "c6 d6 c5", "b4", "b4 b6 d6 b4"],
  ["out and back", "b4", "b5 b6 b5", "b4", undefined],
  ["to a point that no chain reaches", "d4", "c5 b6", "e5", undefined],
])("a drag %s", (_, inHand, passed, to, path) => {
  expect(pathDragged(FORK, inHand.split(" "), passed.split(" "), to)?.join(" ")).toBe(path);
});
