import { expect, test } from "vitest";
import { typedPoints } from "./typed";

test.each(["c4-c5", "c4c5", " C4 – C5. ", "c4×c5", "c4:c5", "c৪-c৫", "c४ c५", "C 4 to C 5"])(
  "%j names two points",
  (text) => expect(typedPoints(text)).toEqual(["c4", "c5"]),
);

test.each(["", "c", "c4-c", "c4-f5", "c44-c5", "resign"])("%j is not a move", (text) =>
  expect(typedPoints(text)).toBeNull(),
);
