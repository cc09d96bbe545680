import { expect, test } from "vitest";
import { wordOutcome } from "./commentary";

test.each([
  ["abandoned", undefined, 1, "A player never made their first move."],
  ["abandoned", undefined, 5, "The game ended with no result."],
  ["abandoned", "called-off", 0, "A player left it for a game against a person."],
  ["abandoned", "damaged", 9, "The game’s record was damaged, so the site’s operator ended it."],
  ["abandoned", "constructor", 0, "The game ended with no result."],
  ["resigned", "a-later-cause", 9, "The T3rminators resigned."],
])(
  "a game %s, with the cause %s, after %i moves, is worded truly",
  (reason, cause, played, text) => {
    const winner = reason === "resigned" ? "soldiers" : null;
    expect(wordOutcome({ winner, reason, cause }, played).reason).toBe(text);
  },
);
