import { expect, test } from "vitest";
import { rivalsIn } from "./rivals";

const against = (rival, outcome = { winner: "soldiers", reason: "resigned" }) => ({
  soldiers: rival,
  t3rminators: { name: "mita" },
  outcome,
});
const namesIn = (games) => rivalsIn(games, "mita").map(({ name }) => name);

test("the four latest rivals are listed, once each", () => {
  expect(namesIn([..."abacdbe"].map((name) => against({ name })))).toEqual([..."abcd"]);
});

test("a bot is a rival, and keeps its label", () => {
  const bot = { name: "robo", computer: true, level: null };
  expect(rivalsIn([against(bot)], "mita")).toEqual([bot]);
});

test("Zen, a deleted player and a game with no result make no rival", () => {
  const games = [
    against({ name: "Zen Fox", computer: true, level: "zen-fox" }),
    against({ name: "Anonymous", deleted: true }),
    against({ name: "rafi" }, { winner: null, reason: "abandoned" }),
    against({ name: "tuli" }, null),
  ];
  expect(namesIn(games)).toEqual([]);
});
