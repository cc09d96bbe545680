import { expect, test } from "vitest";
import { sectionsOf } from "./listing";

test("a game with a bot is not listed as one between people", () => {
  const game = (computer) => ({ soldiers: { computer: false }, t3rminators: { computer } });
  const groups = [
    { against: "person", games: [game(true), game(false)] },
    { against: "zen", games: [] },
  ];
  expect(sectionsOf(groups)).toEqual([
    { against: "person", games: [game(false)] },
    { against: "bot", games: [game(true)] },
  ]);
});
