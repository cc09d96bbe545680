import { expect, test } from "vitest";
import { isAgainstZen, seatOf } from "./seat";

const soldiers = { name: "mita", computer: false, level: null };
const bot = { soldiers, t3rminators: { name: "robi", computer: true, level: null } };
const zen = { soldiers, t3rminators: { name: "Zen Fox", computer: true, level: "zen-fox" } };

test("a bot has a seat by its name, and Zen has none", () => {
  expect(seatOf(bot, "robi")).toBe("t3rminators");
  expect(seatOf(zen, "Zen Fox")).toBeNull();
});

test("a game against a bot is not one against Zen", () => {
  expect([bot, zen].map(isAgainstZen)).toEqual([false, true]);
});
