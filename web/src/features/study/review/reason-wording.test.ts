import { studyText } from "virtual:text/study";
import { expect, test } from "vitest";
import { wordClue, wordReason } from "./reason-wording";

await studyText.load();

const missed = { point: "c5", taken: 3, lost: 1, line: ["c4-c5"] };

test.each([
  ["missed-win", "There was a move that wins the game."],
  ["missed-chain", "There was a longer chain."],
  ["missed-sacrifice", "Giving a piece away wins more back."],
  ["missed-gain", "Another move wins 2 pieces."],
])("the clue to a %s keeps back what the reason gives away", (cause, clue) => {
  expect(wordClue({ ...missed, cause }, "soldiers", "soldiers")).toBe(clue);
  expect(wordReason({ ...missed, cause }, "soldiers", "soldiers")).toMatch(/c5|three/);
});
