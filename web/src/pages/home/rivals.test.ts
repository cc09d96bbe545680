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

test("a computer, a deleted player and a game with no result make no rival", () => {
  const games = [
    against({ name: "Zen Fox", computer: true }),
    against({ name: "Anonymous", deleted: true }),
    against({ name: "rafi" }, { winner: null, reason: "abandoned" }),
    against({ name: "tuli" }, null),
  ];
  expect(namesIn(games)).toEqual([]);
});
