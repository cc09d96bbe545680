import { expect, test } from "vitest";
import { t } from "../../platform/language/catalogue";
import { START } from "../../platform/rules/rules";
import { readClock, timeLeft } from "./clock";

const clock = { soldiers_ms: 600_000, t3rminators_ms: 500_000, move_ms: 60_000 };
const reading = readClock({ clock, position: START, outcome: null }, 1000);

test("only the clocks of the side to move run", () => {
  expect(timeLeft(reading, "soldiers", 11_000)).toEqual({ gameMs: 590_000, moveMs: 50_000 });
  expect(timeLeft(reading, "t3rminators", 11_000)).toEqual({ gameMs: 500_000, moveMs: null });
});

test("a clock stops at zero, and at the end of the game", () => {
  expect(timeLeft(reading, "soldiers", 1e9)).toEqual({ gameMs: 0, moveMs: 0 });
  const ended = readClock({ clock, position: START, outcome: { reason: "abandoned" } }, 0);
  expect(timeLeft(ended, "soldiers", 1e9)).toEqual({ gameMs: 600_000, moveMs: null });
});

test("a clock shows 0:00 only when the time has gone", () => {
  expect([0, 1, 59_001, 3_600_000].map(t().duration)).toEqual(["0:00", "0:01", "1:00", "60:00"]);
});
