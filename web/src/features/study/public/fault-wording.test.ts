import { studyText } from "virtual:text/study";
import { expect, test } from "vitest";
import { wordFault } from "./fault-wording";

await studyText.load();

test.each([
  ["position-turn", [], "The side to move is written s or t."],
  ["no-jump", ["c4xd6", "c4", "d6"], "c4xd6 is not legal: no line allows a jump from c4 to d6."],
  [
    "ambiguous",
    ["c4x", 3, ["c4xc6", "c4xe6"]],
    "c4x fits 3 moves. Write one out, such as c4xc6, c4xe6.",
  ],
  ["too-many-pieces", ["soldiers", 17], "The Soldiers have 17 pieces, and a side has at most 16."],
  ["newer", [1], "This cannot be read (newer)."],
])("the fault %s is worded from its facts", (code, facts, sentence) => {
  expect(wordFault({ at: 0, code, facts })).toBe(sentence);
});
