import { expect, test, vi } from "vitest";
import { Presence } from "./presence";

test("a brief reconnection does not show, and a longer absence does", () => {
  vi.useFakeTimers();
  const presence = new Presence();
  const seen = [];
  presence.soldiers.subscribe((connected) => seen.push(connected));
  for (const [soldiers, ms] of [
    [true, 10],
    [false, 3000],
    [true, 10],
    [false, 3000],
  ]) {
    presence.hear({ soldiers, t3rminators: true });
    vi.advanceTimersByTime(ms);
  }
  expect(seen).toEqual([null, true]);

  presence.hear({ soldiers: false, t3rminators: false });
  vi.advanceTimersByTime(1000);
  expect(seen).toEqual([null, true, false]);
});

test("a player who moves with no socket is not shown as offline", () => {
  vi.useFakeTimers();
  const presence = new Presence();
  presence.hear({ soldiers: false, t3rminators: false });
  vi.advanceTimersByTime(5000);
  presence.noteMove("soldiers");
  vi.advanceTimersByTime(5000);
  expect([presence.soldiers.value, presence.t3rminators.value]).toEqual([null, false]);
});
